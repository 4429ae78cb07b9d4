package store

import (
	"testing"

	"gorm.io/gorm"
)

// FillAt runs statements on a database of an earlier schema.
func FillAt(tb testing.TB, address string, version int64, statements ...string) {
	tb.Helper()
	s, err := dial(tb.Context(), address)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	if err := s.migrateTo(tb.Context(), version); err != nil {
		tb.Fatal(err)
	}
	for _, statement := range statements {
		if err := s.Write(tb.Context(), func(tx *gorm.DB) error { return tx.Exec(statement).Error }); err != nil {
			tb.Fatal(err)
		}
	}
}
