package updownstore

import (
	"context"

	"gorm.io/gorm"

	"parlour/models/store"
)

// Look returns the code of a player's character, or "" if they have chosen none.
func (s *Store) Look(ctx context.Context, player string) (look string, err error) {
	_, err = store.Query(s.db.Read(ctx), "SELECT look FROM updown_characters WHERE player_id = $1", []any{player}, []any{&look}, nil)
	return look, err
}

// SetLook stores a player's character.
func (s *Store) SetLook(ctx context.Context, player, look string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Exec(`INSERT INTO updown_characters (player_id, look) VALUES (?, ?)
			ON CONFLICT (player_id) DO UPDATE SET look = excluded.look`, player, look).Error
	})
}
