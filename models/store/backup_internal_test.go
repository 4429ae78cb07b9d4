package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
)

// Dump is every row of a SQLite file, as text.
func Dump(t *testing.T, file string) map[string][]string {
	t.Helper()
	dump := map[string][]string{}
	err := withExisting(t.Context(), file, func(s *DB) error {
		tables, err := tablesOf(t.Context(), s.pool())
		for _, table := range tables {
			row := "''"
			for _, column := range table.columns {
				row += fmt.Sprintf(` || quote("%s") || ','`, column)
			}
			dump[table.name] = s.Column(t, "SELECT "+row+" FROM "+table.quoted())
			slices.Sort(dump[table.name])
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return dump
}

// CreateAt leaves a database as the release with this schema did.
func CreateAt(t *testing.T, address string, version int64) {
	t.Helper()
	s, err := dial(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	if err := s.migrateTo(t.Context(), version); err != nil {
		t.Fatal(err)
	}
}

// VersionOf is a file's schema.
func VersionOf(t *testing.T, file string) (version int64) {
	t.Helper()
	err := withExisting(t.Context(), filepath.Clean(file), func(s *DB) (err error) {
		version, err = s.storedVersion(t.Context())
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return version
}
