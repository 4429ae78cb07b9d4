package tablestore

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/table"
)

// WriteAt holds a table's row during a write, so that it cannot close meanwhile.
func WriteAt(ctx context.Context, db *store.DB, id string, change func(tx *gorm.DB) error) error {
	return db.Write(ctx, func(tx *gorm.DB) error {
		if n, err := store.Query(tx, "SELECT id FROM tables WHERE id = ?"+lockClause(db), []any{id}, []any{new(string)}, nil); n == 0 || err != nil {
			return cmp.Or(err, refusal.ErrNotFound)
		}
		return change(tx)
	})
}

func lockClause(db *store.DB) string {
	if db.Postgres() {
		return " FOR UPDATE"
	}
	return ""
}

// SaveEmote replaces a player's last emote, unless that is more recent than table.EmotePause.
func (s *Store) SaveEmote(ctx context.Context, id string, emote table.Emote) error {
	const upsert = `
INSERT INTO table_emotes AS last (table_id, player_id, emote, served, sent_ms) VALUES (?, ?, ?, ?, ?)
ON CONFLICT (table_id, player_id) DO UPDATE SET emote = excluded.emote, served = excluded.served, sent_ms = excluded.sent_ms
WHERE last.sent_ms <= ?`
	return WriteAt(ctx, s.db, id, func(tx *gorm.DB) error {
		at, rested := emote.At.UnixMilli(), emote.At.Add(-table.EmotePause).UnixMilli()
		return store.OrElse(tx.Exec(upsert, id, emote.Player, emote.Preset, int(emote.Served), at, rested), table.ErrTooSoon)
	})
}

// Emotes lists those of a table that are still shown.
func (s *Store) Emotes(ctx context.Context, id string, now time.Time) (emotes []table.Emote, err error) {
	const query = "SELECT player_id, emote, served, sent_ms FROM table_emotes WHERE table_id = ? AND sent_ms > ? ORDER BY sent_ms"
	var emote table.Emote
	var sentMs int64
	_, err = store.Query(s.db.Read(ctx), query, []any{id, now.Add(-table.EmoteShown).UnixMilli()},
		[]any{&emote.Player, &emote.Preset, &emote.Served, &sentMs}, func() {
			emote.At = time.UnixMilli(sentMs)
			emotes = append(emotes, emote)
		})
	return emotes, err
}
