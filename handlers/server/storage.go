package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"parlour/models/store"
)

// Storage is the flags by which every command finds the site's data.
type Storage struct {
	Data     string `default:"data" help:"Folder for the SQLite database, backups and certificates." placeholder:"DIR"`
	Database string `help:"A postgres://… address, to use PostgreSQL instead of SQLite." placeholder:"URL"`
}

// Open opens the database, and makes it if the folder has never had one.
func (s Storage) Open(ctx context.Context) (*store.DB, error) {
	address, err := s.Address()
	if err != nil {
		return nil, err
	}
	if s.Database == "" {
		if err := s.ensureNotLost(); err != nil {
			return nil, err
		}
		if err := ensureWritable(s.Data); err != nil {
			return nil, fmt.Errorf("cannot write to the data folder %q (choose another with --data): %w", s.Data, err)
		}
	}
	database, err := store.Open(ctx, address, s.Backups())
	if err != nil {
		return nil, fmt.Errorf("cannot open the database: %w", err)
	}
	return database, nil
}

// Existing is Address for a command that works on a site that must be there already.
func (s Storage) Existing(ctx context.Context) (string, error) {
	address, err := s.Address()
	if err == nil && s.Database == "" {
		err = s.ensureNotLost()
	}
	if err != nil {
		return "", err
	}
	if err := store.EnsureSite(ctx, address); err != nil {
		return "", fmt.Errorf(`%w: name the site's folder with --data or its database with --database, or start it first with "parlour serve"`, err)
	}
	return address, nil
}

// Address is the database's file, or its PostgreSQL address.
func (s Storage) Address() (string, error) {
	if s.Database != "" {
		if !store.IsPostgres(s.Database) {
			return "", errors.New("--database takes an address that starts with postgres://; for SQLite leave it out and use --data")
		}
		return s.Database, nil
	}
	if _, err := os.Stat(s.movedMark()); err == nil {
		return "", fmt.Errorf("the site in %s has moved to PostgreSQL: give its address with --database, or delete %s to go back to the old file", s.Data, s.movedMark())
	}
	return filepath.Join(s.Data, "parlour.db"), nil
}

// Backups is the folder of the backups.
func (s Storage) Backups() string { return filepath.Join(s.Data, "backups") }

// MarkMoved keeps later commands from taking the SQLite file for the site.
func (s Storage) MarkMoved() error {
	return os.WriteFile(s.movedMark(), []byte("This site has moved to PostgreSQL. parlour.db is no longer up to date.\n"), 0o600)
}

func (s Storage) movedMark() string { return filepath.Join(s.Data, "moved-to-postgresql") }

// ensureNotLost tells a new folder from one whose database has been emptied or removed.
func (s Storage) ensureNotLost() error {
	const advice = `bring it back with "parlour restore", give --database if the site is on PostgreSQL, or start a new site in another folder`
	file := filepath.Join(s.Data, "parlour.db")
	info, err := os.Stat(file)
	if err == nil && info.Size() == 0 {
		return fmt.Errorf("%s is empty, as after a failed copy or a full disk: %s", file, advice)
	}
	if backups, _ := fs.Glob(os.DirFS(s.Backups()), "*.db"); errors.Is(err, fs.ErrNotExist) && len(backups) > 0 {
		return fmt.Errorf("%s is missing, although %s holds backups of a site: %s", file, s.Backups(), advice)
	}
	return nil
}

func ensureWritable(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
