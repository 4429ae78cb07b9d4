package store

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"

	"parlour/models/refusal"
)

const (
	sqliteBusy      = 5
	sqliteFull      = 13
	sqliteDuplicate = 2067
	sqliteNoIndex   = 4874 // the log's index cannot grow, which is how a full disk shows at start-up

	postgresDuplicate = "23505"
	postgresDiskFull  = "53100"
)

func hasSQLiteCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code() == code || failure.Code()&0xff == code)
}

func hasPostgresCode(err error, code string) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == code
}

// IsDuplicate recognises a duplicate in an update, which has no ON CONFLICT.
func IsDuplicate(err error) bool {
	return hasSQLiteCode(err, sqliteDuplicate) || hasPostgresCode(err, postgresDuplicate)
}

// explainFullDisk marks a failure that the player or the host can be told the truth about.
func explainFullDisk(err error) error {
	if hasSQLiteCode(err, sqliteFull) || hasSQLiteCode(err, sqliteNoIndex) || hasPostgresCode(err, postgresDiskFull) {
		return fmt.Errorf("%w: %w", refusal.ErrDiskFull, err)
	}
	return err
}
