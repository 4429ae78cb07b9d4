// Package commands is what "parlour" does on the command line besides serving.
package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"parlour/handlers"
	"parlour/handlers/server"
	"parlour/models/store"
)

// Backup is "parlour backup".
type Backup struct {
	server.Storage
	File string `arg:"" optional:"" help:"The file to write. The default is a new one in the data folder's backups."`
}

// Run writes the backup.
func (b Backup) Run(ctx context.Context, out io.Writer) error {
	address, err := b.Existing(ctx)
	if err != nil {
		return err
	}
	file := cmp.Or(b.File, store.BackupName(b.Backups(), "manual"))
	if err := store.Backup(ctx, address, file); err != nil {
		return fmt.Errorf("cannot back up: %w", err)
	}
	_, err = fmt.Fprintln(out, "Backed up to", file)
	return err
}

// Restore is "parlour restore".
type Restore struct {
	server.Storage
	File string `arg:"" help:"The backup."`
}

// Run restores the backup.
func (r Restore) Run(ctx context.Context, out io.Writer) error {
	address, err := r.Address()
	if err != nil {
		return err
	}
	if err := store.Restore(ctx, r.File, address, r.Backups()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Restored %s. Whatever it replaced is kept in %s.\n", r.File, r.Backups())
	return err
}

// Migrate is "parlour migrate".
type Migrate struct {
	Data string `default:"data" help:"Folder of the SQLite database." placeholder:"DIR"`
	To   string `required:"" help:"The postgres://… address of an empty database." placeholder:"URL"`
}

// Run moves the site.
func (m Migrate) Run(ctx context.Context, out io.Writer) error {
	if !store.IsPostgres(m.To) {
		return errors.New("--to takes an address that starts with postgres://")
	}
	from := server.Storage{Data: m.Data}
	file, err := from.Existing(ctx)
	if err == nil {
		err = store.Move(ctx, file, m.To, from.Backups())
	}
	if err != nil {
		return fmt.Errorf("nothing was moved: %w", err)
	}
	if err := from.MarkMoved(); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Moved. Start Parlour with that address as --database; %s is no longer needed.\n", file)
	return err
}

// PrintVersion is "parlour version".
func PrintVersion(out io.Writer, build handlers.Build) error {
	version, pack := build.Version, "with"
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, info.Main.Version)
	}
	if !build.HasPack() {
		pack = "without"
	}
	_, err := fmt.Fprintf(out, "Parlour %s, schema %d, %s the offline pack, %s %s/%s\n",
		version, store.SchemaVersion(), pack, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
