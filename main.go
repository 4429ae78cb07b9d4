// Parlour is a self-hosted games site in one binary.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"parlour/cmd/uci"
	"parlour/handlers"
	"parlour/handlers/admin/command"
	"parlour/handlers/dice/roll"
	"parlour/handlers/server"
	"parlour/static"
	"parlour/static/pack"
)

//go:generate go run ./cmd/buildpack static/pack/built

// version can be set with -ldflags "-X main.version=…". Browsers take another version for a new release.
var version string

type commandLine struct {
	Serve server.Options `cmd:"" default:"withargs" help:"Run the site. This is the default."`

	Backup  server.Backup  `cmd:"" help:"Write a backup, also while the site runs."`
	Restore server.Restore `cmd:"" help:"Replace the site's data with a backup."`
	Migrate server.Migrate `cmd:"" help:"Move a site from SQLite to PostgreSQL."`
	Version struct{}       `cmd:"" help:"Print the release."`

	Admin command.Admin `cmd:"" help:"Manage the site's admins."`
	Roll  roll.Command  `cmd:"" help:"Roll dice, such as 4d6kh3, or print their odds."`

	Cotuong struct {
		UCI struct{} `cmd:"" help:"Let a board or another engine play ours, by UCI on standard input and output."`
	} `cmd:"" help:"Use the cờ tướng engine."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "parlour:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	var line commandLine
	parser := kong.Must(&line, kong.Name("parlour"), kong.Description("A self-hosted games site."), kong.DefaultEnvars("PARLOUR"),
		kong.BindTo(ctx, (*context.Context)(nil)), kong.BindTo(out, (*io.Writer)(nil)))
	parsed, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see parlour --help)", err)
	}
	build := handlers.Build{Version: version, Pack: pack.Files()}
	switch parsed.Command() {
	case "version":
		return server.PrintVersion(out, build)
	case "serve":
		line.Serve.Build = build
		return server.Run(ctx, line.Serve, static.Files, out)
	case "cotuong uci":
		return uci.Run(ctx, os.Stdin, out)
	}
	return parsed.Run()
}
