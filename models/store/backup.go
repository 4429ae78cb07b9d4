package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// A draft that nothing has been written to for so long was left by a process that was killed.
const draftLife = 10 * time.Minute

var draftName = regexp.MustCompile(`^(\d+\.draft|restoring-[\d.-]+\.db)(-wal|-shm|-journal)?$`)

// A backup is always a SQLite file, so it needs no other program and can be restored into either database.

// BackupName is a file in folder whose name sorts by time among those of its occasion.
func BackupName(folder, occasion string) string {
	return filepath.Join(folder, occasion+"-"+time.Now().UTC().Format("2006-01-02-150405.000")+".db")
}

// Backup writes the database as it is at one moment to a new file. Servers may be using it meanwhile.
func Backup(ctx context.Context, address, file string) error {
	return withExisting(ctx, address, func(s *DB) error {
		if err := s.ensureSite(ctx); err != nil {
			return err
		}
		return s.backUp(ctx, file)
	})
}

// EnsureSite fails unless the database at address holds a site.
func EnsureSite(ctx context.Context, address string) error {
	return withExisting(ctx, address, func(s *DB) error { return s.ensureSite(ctx) })
}

func (s *DB) ensureSite(ctx context.Context) error {
	if !s.Read(ctx).Migrator().HasTable("players") {
		return errors.New("that database holds no Parlour site")
	}
	return nil
}

// RemoveDrafts clears a folder of the halves that killed backups have left.
func RemoveDrafts(folder string) {
	entries, _ := os.ReadDir(folder) // there is no folder before the first backup
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && draftName.MatchString(entry.Name()) && time.Since(info.ModTime()) > draftLife {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // the next backup tries again
		}
	}
}

// withExisting connects to a Parlour database and leaves its schema as it is.
func withExisting(ctx context.Context, address string, use func(*DB) error) (err error) {
	if _, err := os.Stat(address); err != nil && !IsPostgres(address) {
		return fmt.Errorf("there is no database at %s", address)
	}
	s, err := dial(ctx, address)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	return use(s)
}

func (s *DB) backUp(ctx context.Context, file string) error {
	if _, err := os.Stat(file); err == nil {
		return fmt.Errorf("%s exists already", file)
	}
	return writeWhole(file, func(draft string) error {
		if s.postgres != nil {
			return s.exportTo(ctx, draft)
		}
		_, err := s.pool().ExecContext(ctx, "VACUUM INTO ?", draft)
		return err
	})
}

// writeWhole has fill write an empty draft, which only its owner can read. The file appears complete or not at all.
func writeWhole(file string, fill func(draft string) error) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	RemoveDrafts(filepath.Dir(file))
	draft, err := os.CreateTemp(filepath.Dir(file), "*.draft")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	if err := errors.Join(fill(draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}
