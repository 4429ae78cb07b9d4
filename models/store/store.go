// Package store keeps Parlour's data in SQLite or PostgreSQL. It is the only
// package that knows SQL. A write that has returned is on disk.
package store

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"
	_ "modernc.org/sqlite" // SQLite without a C compiler

	"parlour/models/refusal"
)

const (
	postgresConnections = 16
	connectTimeout      = 30 * time.Second
	// A server that freezes in a transaction holds a table's row for no longer than this.
	idleTransactionTimeout = "5s"
)

// Store is an open database.
type Store struct {
	readers  *gorm.DB
	batcher  *batcher // SQLite's one writer; nil on PostgreSQL
	pools    []*sql.DB
	postgres *pgx.ConnConfig // nil on SQLite
}

// IsPostgres tells a PostgreSQL address from the path of a SQLite file.
func IsPostgres(address string) bool {
	return strings.HasPrefix(address, "postgres://") || strings.HasPrefix(address, "postgresql://")
}

// Open connects to a PostgreSQL address or a SQLite file, and brings its schema up to date.
func Open(ctx context.Context, address string) (*Store, error) {
	return OpenWithBackup(ctx, address, "")
}

// OpenWithBackup is Open, but before a migration it writes a backup into the folder.
func OpenWithBackup(ctx context.Context, address, backups string) (*Store, error) {
	s, err := dial(ctx, address)
	if err != nil {
		return nil, err
	}
	if err = s.upgrade(ctx, backups); err == nil && s.postgres == nil {
		err = s.shareSQLite(ctx, address)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// dial only connects. On SQLite, one connection then serves for everything.
func dial(ctx context.Context, address string) (s *Store, err error) {
	s = &Store{}
	if !IsPostgres(address) {
		const writing = "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate"
		s.readers, err = s.connect(ctx, sqliteFile(address, writing), 1)
	} else if s.postgres, err = pgx.ParseConfig(address); err == nil {
		s.postgres.RuntimeParams["idle_in_transaction_session_timeout"] = idleTransactionTimeout
		s.readers, err = s.connect(ctx, postgres.New(postgres.Config{Conn: stdlib.OpenDB(*s.postgres)}), postgresConnections)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// shareSQLite gives the first connection to the one writer, and opens others for reading.
func (s *Store) shareSQLite(ctx context.Context, path string) (err error) {
	if s.batcher, err = startBatcher(ctx, s.readers, s.pool()); err != nil {
		return err
	}
	readers, err := s.connect(ctx, sqliteFile(path, "&_pragma=query_only(1)"), max(4, runtime.GOMAXPROCS(0)))
	if err == nil {
		s.readers = through(readers, prepare(readers.ConnPool))
	}
	return err
}

func sqliteFile(path, options string) gorm.Dialector {
	file := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(10000)"
	return sqlite.New(sqlite.Config{DriverName: "sqlite", DSN: file + options})
}

func (s *Store) connect(ctx context.Context, dialect gorm.Dialector, connections int) (*gorm.DB, error) {
	// GORM's log would print statements with their values, and a table's row holds its seed.
	db, err := gorm.Open(dialect, &gorm.Config{Logger: logger.Discard, SkipDefaultTransaction: true, DisableAutomaticPing: true})
	if err != nil {
		return nil, err
	}
	pool, err := db.DB()
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	s.pools = append(s.pools, pool)
	// GORM's own ping would wait for a silent server for ever, deaf to Ctrl-C.
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	return db, pool.PingContext(ctx)
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return s.read(ctx).Exec("SELECT 1").Error
}

// Close waits for the write in progress and disconnects.
func (s *Store) Close() error {
	if s.batcher != nil {
		s.batcher.stop()
	}
	var failures []error
	for _, pool := range s.pools {
		failures = append(failures, pool.Close())
	}
	return errors.Join(failures...)
}

func (s *Store) read(ctx context.Context) *gorm.DB {
	if s.batcher != nil {
		return s.readers // watching ctx would cost SQLite two goroutines a query, which is more than the query
	}
	return s.readers.WithContext(ctx)
}

// write runs change as one transaction. It goes through even if the player has
// gone by then, so that the caller always learns whether it was stored.
func (s *Store) write(ctx context.Context, change func(tx *gorm.DB) error) error {
	return s.writeWithin(ctx, 0, change)
}

// writeWithin lets a write on a busy site wait so long for others to share its sync to disk.
func (s *Store) writeWithin(ctx context.Context, patience time.Duration, change func(tx *gorm.DB) error) error {
	if s.batcher != nil {
		return explainFullDisk(s.batcher.write(patience, change))
	}
	return explainFullDisk(s.read(context.WithoutCancel(ctx)).Transaction(func(tx *gorm.DB) error { return attempt(tx, change) }))
}

// found turns GORM's "no such row" into ours.
func found(err error) error {
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return refusal.ErrNotFound
	}
	return err
}
