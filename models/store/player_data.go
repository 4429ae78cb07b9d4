package store

import (
	"encoding/json"
	"fmt"
	"time"

	"gorm.io/gorm"
)

// PlayerData is a column that refers to a player. Each area lists its own, and a test fails if one is left out.
// The column's foreign key says what deleting the player does.
type PlayerData struct {
	Table, Column string
	// Export lists the columns of "download my data". Leave out secrets, and what is other players'.
	Export string
	// Expand, if set, makes an exported row complete and readable.
	Expand func(db *gorm.DB, row map[string]any) error
	// Merge hands a guest's rows to the player whom they become by signing in or by a transfer code. Without it they stay behind.
	Merge func(tx *gorm.DB, guest, player string, now time.Time) error
}

// MergeBy is a Merge that runs statements, in which @guest and @player stand for the two ids.
func MergeBy(statements ...string) func(*gorm.DB, string, string, time.Time) error {
	return func(tx *gorm.DB, guest, player string, _ time.Time) error {
		for _, statement := range statements {
			if err := tx.Exec(statement, map[string]any{"guest": guest, "player": player}).Error; err != nil {
				return err
			}
		}
		return nil
	}
}

// JSONColumn is an Expand that spares the reader of an export JSON within a string.
func JSONColumn(name string) func(*gorm.DB, map[string]any) error {
	return func(_ *gorm.DB, row map[string]any) error {
		row[name] = json.RawMessage(fmt.Sprint(row[name]))
		return nil
	}
}
