package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"sync"
	"syscall"
	"time"
)

const (
	stopTimeout = 10 * time.Second
	idleTimeout = 2 * time.Minute
)

// serveBeside serves a second address until ctx ends, if one is given.
func serveBeside(ctx context.Context, running *sync.WaitGroup, address string, handler http.Handler) error {
	if address == "" {
		return nil
	}
	listener, err := listen(ctx, address)
	if err != nil {
		return err
	}
	running.Go(func() {
		if err := serve(ctx, listener, handler); err != nil {
			slog.Error("a listener stopped", "address", address, "error", err)
		}
	})
	return nil
}

func serve(ctx context.Context, listener net.Listener, site http.Handler) error {
	server := &http.Server{Handler: site, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: idleTimeout, MaxHeaderBytes: 32 << 10}
	// Browsers open spare connections, for which Shutdown would wait five seconds.
	var unused sync.Map
	server.ConnState = func(connection net.Conn, state http.ConnState) {
		if state == http.StateNew {
			unused.Store(connection, nil)
		} else {
			unused.Delete(connection)
		}
	}
	server.RegisterOnShutdown(func() {
		for connection := range unused.Range {
			_ = connection.(net.Conn).Close()
		}
	})
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if server.Shutdown(patience) != nil {
		return server.Close()
	}
	return nil
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = ":" + address
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	const windowsAddressInUse = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, fmt.Errorf("the port of %s is already in use: stop the program that has it, or choose another port (--addr is the site's)", address)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q (--addr takes a form such as :8080): %w", address, err)
	}
	return listener, nil
}
