package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"parlour/migrations"
)

// SchemaVersion is the number of this release's last migration.
func SchemaVersion() int64 {
	files, _ := fs.Glob(migrations.Files, "sqlite/*.sql")
	version, _ := goose.NumericComponent(files[len(files)-1])
	return version
}

func (s *DB) migrator() (*goose.Provider, error) {
	dialect, folder, options := goose.DialectSQLite3, "sqlite", []goose.ProviderOption(nil)
	if s.postgres != nil {
		// Servers that start together take turns.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
		if err != nil {
			return nil, err
		}
		dialect, folder, options = goose.DialectPostgres, "postgres", append(options, goose.WithSessionLocker(locker))
	}
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, s.pool(), files, append(options, goose.WithGoMigrations(migrations.InGo()...))...)
}

// storedVersion is 0 for an empty database. It refuses one that a newer release has written.
func (s *DB) storedVersion(ctx context.Context) (int64, error) {
	migrator, err := s.migrator()
	if err != nil {
		return 0, err
	}
	version, err := migrator.GetDBVersion(ctx)
	if err == nil && version > SchemaVersion() {
		err = fmt.Errorf("it was written by a newer Parlour (schema %d, and this one knows %d): run that release, or restore a backup from before it",
			version, SchemaVersion())
	}
	return version, err
}

func (s *DB) migrateTo(ctx context.Context, version int64) error {
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	if _, err := migrator.UpTo(ctx, version); err != nil {
		return fmt.Errorf("migrate: %w", err)
	}
	return nil
}

// upgrade brings the schema up to date. Unless the folder is "", it first backs up what there is.
func (s *DB) upgrade(ctx context.Context, backups string) error {
	version, err := s.storedVersion(ctx)
	if err != nil || version == SchemaVersion() {
		return err
	}
	if version > 0 && backups != "" {
		if err := s.backUp(ctx, BackupName(backups, fmt.Sprintf("before-schema-%d", SchemaVersion()))); err != nil {
			return fmt.Errorf("back up before the upgrade: %w", err)
		}
	}
	return s.migrateTo(ctx, SchemaVersion())
}

// pool is the connection that can write.
func (s *DB) pool() *sql.DB { return s.pools[0] }
