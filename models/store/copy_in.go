package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// importFrom replaces all rows in PostgreSQL with SQLite's, in one transaction.
func (s *DB) importFrom(ctx context.Context, source *DB) error {
	tables, err := tablesOf(ctx, source.pool())
	if err != nil {
		return err
	}
	connection, err := pgx.ConnectConfig(ctx, s.postgres)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close(ctx) }()
	return pgx.BeginFunc(ctx, connection, func(to pgx.Tx) error {
		before, names, after := takeYourTime+";", []string{}, "SET CONSTRAINTS ALL IMMEDIATE;"
		for _, table := range tables {
			before += "ALTER TABLE " + table.quoted() + " DISABLE TRIGGER USER;"
			after += "ALTER TABLE " + table.quoted() + " ENABLE TRIGGER USER;"
			names = append(names, table.quoted())
		}
		if _, err := to.Exec(ctx, before+"TRUNCATE "+strings.Join(names, ", ")); err != nil {
			return err
		}
		for _, table := range tables {
			if err := importTable(ctx, source.pool(), to, table); err != nil {
				return fmt.Errorf("table %s: %w", table.name, err)
			}
		}
		_, err := to.Exec(ctx, after)
		return err
	})
}

func importTable(ctx context.Context, from *sql.DB, to pgx.Tx, table copiedTable) error {
	const columnsWhere = "SELECT coalesce(array_agg(column_name::text), '{}') FROM information_schema.columns " +
		"WHERE table_schema = current_schema() AND table_name = $1 AND "
	var booleans, counters []string
	if err := errors.Join(
		to.QueryRow(ctx, columnsWhere+"data_type = 'boolean'", table.name).Scan(&booleans),
		to.QueryRow(ctx, columnsWhere+"(is_identity = 'YES' OR column_default LIKE 'nextval%')", table.name).Scan(&counters),
	); err != nil {
		return err
	}
	rows, err := from.QueryContext(ctx, table.selectAll()) //nolint:rowserrcheck // by nextRow
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	_, err = to.CopyFrom(ctx, pgx.Identifier{table.name}, table.columns, pgx.CopyFromFunc(func() ([]any, error) {
		values, err := nextRow(rows, len(table.columns))
		for i, value := range values {
			if number, ok := value.(int64); ok && slices.Contains(booleans, table.columns[i]) {
				values[i] = number != 0
			} else if bytes, ok := value.([]byte); ok && bytes == nil {
				values[i] = []byte{} // SQLite's driver gives an empty blob as nil, which PostgreSQL's takes for NULL
			}
		}
		return values, err
	}))
	for _, counter := range counters {
		if err == nil {
			next := fmt.Sprintf(`SELECT setval(pg_get_serial_sequence($1, $2), coalesce(max("%s"), 0) + 1, false) FROM %s`, counter, table.quoted())
			_, err = to.Exec(ctx, next, table.quoted(), counter)
		}
	}
	return err
}
