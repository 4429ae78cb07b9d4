package storetest

import (
	"fmt"
	"testing"
	"time"

	"gorm.io/gorm"

	"parlour/models/ids"
)

// Picks stores so many revealed picks of a player: each Up on a 2, after the time that ms gives.
func Picks(tb testing.TB, db *Store, player string, count int, ms func(i int) int) {
	tb.Helper()
	table := ids.New()
	rows := make([]map[string]any, count)
	for i := range rows {
		rows[i] = map[string]any{
			"table_id": table, "round": fmt.Sprintf("%s-%06d", table, i), "player_id": player,
			"guess": "up", "card": 0, "reaction_ms": ms(i), "created_ms": time.Now().UnixMilli(),
		}
	}
	if err := db.Write(tb.Context(), func(tx *gorm.DB) error { return tx.Table("updown_picks").CreateInBatches(rows, 500).Error }); err != nil {
		tb.Fatal(err)
	}
}

// LikeAMachine is a timing for Picks that raises a flag.
func LikeAMachine(i int) int { return 700 + i%5 }

// LikeAPerson is one that raises none.
func LikeAPerson(i int) int { return 400 + 400_000/(100+i*37%200*4) }
