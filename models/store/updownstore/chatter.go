package updownstore

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/updown/chatter"
)

const (
	upsertEmote = `
		INSERT INTO updown_emotes AS last (table_id, player_id, emote, served, sent_ms) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (table_id, player_id) DO UPDATE SET emote = excluded.emote, served = excluded.served, sent_ms = excluded.sent_ms
		WHERE last.sent_ms <= ?`
	selectEmotes = "SELECT player_id, emote, served, sent_ms FROM updown_emotes WHERE table_id = $1 AND sent_ms > $2 ORDER BY sent_ms"

	// Only a player's own peer can send, only to another of that table, and only once.
	insertIntroduction = `
		INSERT INTO updown_introductions (sender, receiver, description)
		SELECT own.id, other.id, ? FROM updown_peers AS own JOIN updown_peers AS other ON other.table_id = own.table_id AND other.id <> own.id
		WHERE own.table_id = ? AND own.player_id = ? AND own.id = ? AND other.id = ?
		ON CONFLICT DO NOTHING`
	selectIntroductions = `
		SELECT sender, receiver, description FROM updown_introductions JOIN updown_peers ON id = sender WHERE table_id = ?`
)

// writeAtTable holds a table's row meanwhile, so that it cannot close, nor a peer of it go, in mid-write.
func (s *Store) writeAtTable(ctx context.Context, table string, change func(tx *gorm.DB) error) error {
	locking := "SELECT id FROM tables WHERE id = $1"
	if s.db.Postgres() {
		locking += " FOR UPDATE"
	}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if n, err := store.Query(tx, locking, []any{table}, []any{new(string)}, nil); n == 0 || err != nil {
			return cmp.Or(err, refusal.ErrNotFound)
		}
		return change(tx)
	})
}

// SaveEmote replaces a player's last emote, unless that is more recent than chatter.Pause.
func (s *Store) SaveEmote(ctx context.Context, table string, emote chatter.Emote) error {
	return s.writeAtTable(ctx, table, func(tx *gorm.DB) error {
		at, rested := emote.At.UnixMilli(), emote.At.Add(-chatter.Pause).UnixMilli()
		return store.OrElse(tx.Exec(upsertEmote, table, emote.Player, emote.Preset, int(emote.Served), at, rested), chatter.ErrTooSoon)
	})
}

// Emotes lists those of a table that are still shown.
func (s *Store) Emotes(ctx context.Context, table string, now time.Time) (emotes []chatter.Emote, err error) {
	var emote chatter.Emote
	var sentMs int64
	_, err = store.Query(s.db.Read(ctx), selectEmotes, []any{table, now.Add(-chatter.Shown).UnixMilli()},
		[]any{&emote.Player, &emote.Preset, &emote.Served, &sentMs}, func() {
			emote.At = time.UnixMilli(sentMs)
			emotes = append(emotes, emote)
		})
	return emotes, err
}

// AddPeer replaces the player's peer at a table, and with it all their introductions.
func (s *Store) AddPeer(ctx context.Context, table string, peer chatter.Peer) error {
	return s.writeAtTable(ctx, table, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM updown_peers WHERE table_id = ? AND player_id = ?", table, peer.Player).Error; err != nil {
			return err
		}
		return tx.Exec("INSERT INTO updown_peers (id, table_id, player_id) VALUES (?, ?, ?)", peer.ID, table, peer.Player).Error
	})
}

// RemovePeer opts a page out, and forgets the addresses that it sent and was sent.
func (s *Store) RemovePeer(ctx context.Context, table string, peer chatter.Peer) error {
	return s.writeAtTable(ctx, table, func(tx *gorm.DB) error {
		return store.OrElse(tx.Exec("DELETE FROM updown_peers WHERE id = ? AND table_id = ? AND player_id = ?", peer.ID, table, peer.Player), chatter.ErrNoPeer)
	})
}

// Introduce stores what a player's peer has to tell another.
func (s *Store) Introduce(ctx context.Context, table, player string, note chatter.Introduction) error {
	return s.writeAtTable(ctx, table, func(tx *gorm.DB) error {
		return store.OrElse(tx.Exec(insertIntroduction, note.Description, table, player, note.Sender, note.Receiver), chatter.ErrNoPeer)
	})
}

// Peers returns a table's directory.
func (s *Store) Peers(ctx context.Context, table string) (directory chatter.Directory, err error) {
	err = s.db.Read(ctx).Raw("SELECT id, player_id AS player FROM updown_peers WHERE table_id = ? ORDER BY id", table).Scan(&directory.Peers).Error
	if err == nil && len(directory.Peers) > 1 {
		err = s.db.Read(ctx).Raw(selectIntroductions, table).Scan(&directory.Introductions).Error
	}
	return directory, err
}
