package commands

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const maxLineBytes = 4096 // far more than any password that is accepted

// readPassword asks a terminal twice, without echo. Anything else gives its first line.
func readPassword(ctx context.Context, in *os.File, out io.Writer) (string, error) {
	terminal := int(in.Fd())
	state, err := term.GetState(terminal)
	if err != nil {
		return unlessInterrupted(ctx, func() (string, error) { return firstLine(in) })
	}
	defer func() { _ = term.Restore(terminal, state) }() // Ctrl-C would leave the echo off
	return unlessInterrupted(ctx, func() (string, error) {
		return askTwice(out, func() ([]byte, error) { return term.ReadPassword(terminal) })
	})
}

func firstLine(in io.Reader) (string, error) {
	line, err := bufio.NewReader(io.LimitReader(in, maxLineBytes)).ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	// Files written on Windows begin with a byte-order mark.
	if line = strings.TrimRight(strings.TrimPrefix(line, "\ufeff"), "\r\n"); line == "" {
		return "", errors.New("no password on standard input: pipe one in, or run this in a terminal")
	}
	return line, nil
}

func askTwice(out io.Writer, read func() ([]byte, error)) (string, error) {
	var typed [2]string
	for i, prompt := range []string{"Password: ", "Once more: "} {
		_, _ = io.WriteString(out, prompt)
		secret, err := read()
		_, _ = io.WriteString(out, "\n")
		if err != nil {
			return "", fmt.Errorf("cannot read the password: %w", err)
		}
		typed[i] = string(secret)
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two passwords differ, so nothing was changed")
	}
	return typed[0], nil
}

func unlessInterrupted(ctx context.Context, read func() (string, error)) (string, error) {
	var secret string
	done := make(chan error, 1)
	go func() {
		var err error
		secret, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return secret, err
	case <-ctx.Done():
		return "", errors.New("interrupted, so nothing was changed")
	}
}
