package updownstore

import (
	"context"

	"gorm.io/gorm"

	"parlour/models/store"
	"parlour/models/store/tablestore"
	"parlour/models/updown/chatter"
)

const (
	// Only a player's own peer can send, only to another of that table, and only once.
	insertIntroduction = `
		INSERT INTO updown_introductions (sender, receiver, description)
		SELECT own.id, other.id, ? FROM updown_peers AS own JOIN updown_peers AS other ON other.table_id = own.table_id AND other.id <> own.id
		WHERE own.table_id = ? AND own.player_id = ? AND own.id = ? AND other.id = ?
		ON CONFLICT DO NOTHING`
	selectIntroductions = `
		SELECT sender, receiver, description FROM updown_introductions JOIN updown_peers ON id = sender WHERE table_id = ?`
)

// AddPeer replaces the player's peer at a table, and with it all their introductions.
func (s *Store) AddPeer(ctx context.Context, table string, peer chatter.Peer) error {
	return tablestore.WriteAt(ctx, s.db, table, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM updown_peers WHERE table_id = ? AND player_id = ?", table, peer.Player).Error; err != nil {
			return err
		}
		return tx.Exec("INSERT INTO updown_peers (id, table_id, player_id) VALUES (?, ?, ?)", peer.ID, table, peer.Player).Error
	})
}

// RemovePeer opts a page out, and forgets the addresses that it sent and was sent.
func (s *Store) RemovePeer(ctx context.Context, table string, peer chatter.Peer) error {
	return tablestore.WriteAt(ctx, s.db, table, func(tx *gorm.DB) error {
		return store.OrElse(tx.Exec("DELETE FROM updown_peers WHERE id = ? AND table_id = ? AND player_id = ?", peer.ID, table, peer.Player), chatter.ErrNoPeer)
	})
}

// Introduce stores what a player's peer has to tell another.
func (s *Store) Introduce(ctx context.Context, table, player string, note chatter.Introduction) error {
	return tablestore.WriteAt(ctx, s.db, table, func(tx *gorm.DB) error {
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
