package store

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"

	"parlour/models/refusal"
)

const (
	sqliteBusy       = 5
	sqliteFull       = 13
	postgresDiskFull = "53100"
)

func hasSQLiteCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff == code
}

// explainFullDisk marks a failure that the player can be told the truth about.
func explainFullDisk(err error) error {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	if hasSQLiteCode(err, sqliteFull) || ok && failure.Code == postgresDiskFull {
		return fmt.Errorf("%w: %w", refusal.ErrDiskFull, err)
	}
	return err
}
