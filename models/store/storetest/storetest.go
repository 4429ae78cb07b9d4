// Package storetest gives tests a real, empty database that is gone afterwards.
package storetest

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"parlour/models/store"
)

// Each runs test once on SQLite and once on PostgreSQL.
func Each(t *testing.T, test func(t *testing.T, db *Store)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Open(t, PostgresAddress(t))) })
}

// SQLite opens a store in a temporary folder.
func SQLite(tb testing.TB) *Store {
	tb.Helper()
	file := filepath.Join(tb.TempDir(), "parlour.db")
	content, err := migrated()
	if err := errors.Join(err, os.WriteFile(file, content, 0o600)); err != nil {
		tb.Fatalf("make a database: %v", err)
	}
	return Open(tb, file)
}

// migrated is an empty database's file. Copying it is many times quicker than the migrations.
var migrated = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "parlour-schema-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "parlour.db")
	db, err := store.Open(context.Background(), file, "")
	if err != nil {
		return nil, err
	}
	if err := db.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
})

// Open opens the store at an address, and closes it when the test ends.
func Open(tb testing.TB, address string) *Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), address, "")
	if err != nil {
		tb.Fatalf("open the database: %v", err)
	}
	tb.Cleanup(func() {
		if err := db.Close(); err != nil {
			tb.Errorf("close the database: %v", err)
		}
	})
	return Stores(db)
}

// missing skips a test for want of a program. In CI, which installs them all, it fails.
func missing(tb testing.TB, advice string) {
	tb.Helper()
	if os.Getenv("CI") == "true" {
		tb.Fatal(advice)
	}
	tb.Skip(advice)
}
