package server

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"parlour/models/store"
)

const (
	scheduled = "scheduled"
	// The folder is looked at this often, so a machine that is off at night is backed up too.
	lookInterval = 10 * time.Minute
)

// Schedule is the flags of the backups that a running server writes.
type Schedule struct {
	BackupEvery time.Duration `default:"24h" help:"Time between backups; 0 writes none."`
	BackupKeep  uint          `default:"7" help:"How many of them are kept; 0 keeps all."`
}

func (s Schedule) keepBackups(ctx context.Context, storage Storage) {
	store.RemoveDrafts(storage.Backups())
	if s.BackupEvery <= 0 {
		return
	}
	looks := time.NewTicker(min(s.BackupEvery, lookInterval))
	defer looks.Stop()
	for {
		select {
		case <-looks.C:
			if err := s.backUpIfDue(ctx, storage); err != nil && ctx.Err() == nil {
				slog.Error("the scheduled backup failed", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

// backUpIfDue removes old backups only once the new one is safe, and never one that somebody asked for.
func (s Schedule) backUpIfDue(ctx context.Context, storage Storage) error {
	var earlier []string
	var newest time.Time
	entries, _ := os.ReadDir(storage.Backups()) // there is no folder before the first
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), scheduled+"-") && filepath.Ext(entry.Name()) == ".db" {
			earlier, newest = append(earlier, filepath.Join(storage.Backups(), entry.Name())), info.ModTime()
		}
	}
	if time.Since(newest) < s.BackupEvery-min(s.BackupEvery, lookInterval)/2 {
		return nil
	}
	address, err := storage.Address()
	if err == nil {
		err = store.Backup(ctx, address, store.BackupName(storage.Backups(), scheduled))
	}
	if err != nil || s.BackupKeep == 0 {
		return err
	}
	for _, file := range earlier[:max(len(earlier)+1-int(s.BackupKeep), 0)] {
		err = errors.Join(err, os.Remove(file))
	}
	return err
}
