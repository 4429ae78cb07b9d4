package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/refusal"
)

// ForUpdate locks the rows that a query reads until its transaction ends. SQLite's one writer needs no lock, and leaves it out.
var ForUpdate = clause.Locking{Strength: clause.LockingStrengthUpdate}

// Found turns GORM's "no such row" into ours.
func Found(err error) error {
	if errors.Is(err, gorm.ErrRecordNotFound) {
		return refusal.ErrNotFound
	}
	return err
}

// OrElse returns untouched if a statement went well but met no row.
func OrElse(result *gorm.DB, untouched error) error {
	if result.Error == nil && result.RowsAffected == 0 {
		return untouched
	}
	return result.Error
}

// Query scans each row into the same places, and then calls each, if there is one. It returns how many rows there were.
func Query(db *gorm.DB, query string, args, into []any, each func()) (count int, err error) {
	rows, err := db.Raw(query, args...).Rows()
	if err != nil {
		return 0, err
	}
	defer func() { _ = rows.Close() }()
	for ; rows.Next(); count++ {
		if err := rows.Scan(into...); err != nil {
			return count, err
		}
		if each != nil {
			each()
		}
	}
	return count, rows.Err()
}

// SweepBatch is how many rows a clean-up removes in one write, since moves wait behind it.
const SweepBatch = 100

// Sweep repeats a statement that removes up to SweepBatch rows, until none is left.
func (s *DB) Sweep(ctx context.Context, statement string, args ...any) (err error) {
	for removed := int64(SweepBatch); removed >= SweepBatch && err == nil && ctx.Err() == nil; {
		err = s.Write(ctx, func(tx *gorm.DB) error {
			result := tx.Exec(statement, args...)
			removed = result.RowsAffected
			return result.Error
		})
	}
	return err
}
