package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// exportTo copies one snapshot of PostgreSQL into an empty SQLite file.
func (s *DB) exportTo(ctx context.Context, file string) error {
	version, err := s.storedVersion(ctx)
	if err != nil {
		return err
	}
	return withExisting(ctx, file, func(target *DB) error {
		if err := target.migrateTo(ctx, version); err != nil {
			return err
		}
		from, err := s.pool().BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		if err != nil {
			return err
		}
		defer func() { _ = from.Rollback() }()
		if _, err := from.ExecContext(ctx, takeYourTime); err != nil {
			return err
		}
		if _, err := target.pool().ExecContext(ctx, "PRAGMA foreign_keys = 0"); err != nil {
			return err
		}
		to, err := target.pool().BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = to.Rollback() }()
		if err := exportTables(ctx, from, to); err != nil {
			return err
		}
		return to.Commit()
	})
}

func exportTables(ctx context.Context, from, to *sql.Tx) error {
	tables, badTables := tablesOf(ctx, to)
	drops, badDrops := column(ctx, to, "SELECT 'DROP TRIGGER ' || name FROM sqlite_schema WHERE type = 'trigger'")
	triggers, badTriggers := column(ctx, to, "SELECT sql FROM sqlite_schema WHERE type = 'trigger'")
	if err := errors.Join(badTables, badDrops, badTriggers); err != nil {
		return err
	}
	if _, err := to.ExecContext(ctx, strings.Join(drops, ";")); err != nil {
		return err
	}
	for _, table := range tables {
		if err := exportTable(ctx, from, to, table); err != nil {
			return fmt.Errorf("table %s: %w", table.name, err)
		}
	}
	_, err := to.ExecContext(ctx, strings.Join(triggers, ";"))
	return err
}

func exportTable(ctx context.Context, from, to *sql.Tx, table copiedTable) error {
	if _, err := to.ExecContext(ctx, "DELETE FROM "+table.quoted()); err != nil { // a migration may have put rows in
		return err
	}
	insert, err := to.PrepareContext(ctx, "INSERT INTO "+table.quoted()+" VALUES (?"+strings.Repeat(", ?", len(table.columns)-1)+")")
	if err != nil {
		return err
	}
	rows, err := from.QueryContext(ctx, table.selectAll())
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for {
		values, err := nextRow(rows, len(table.columns))
		if values == nil || err != nil {
			return err
		}
		if _, err := insert.ExecContext(ctx, values...); err != nil {
			return err
		}
	}
}
