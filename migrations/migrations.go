// Package migrations holds the schema as numbered SQL files, one folder per database, and
// the steps that convert stored JSON as Go. A released step is never edited: a change is a new one.
package migrations

import (
	"embed"

	"github.com/pressly/goose/v3"
)

// Files has the folders sqlite and postgres.
//
//go:embed sqlite/*.sql postgres/*.sql
var Files embed.FS

// InGo are the steps that SQL cannot do. Each serves both databases, and uses no code that may change.
func InGo() []*goose.Migration {
	return []*goose.Migration{goose.NewGoMigration(16, &goose.GoFunc{RunTx: convertToEngines}, nil)}
}
