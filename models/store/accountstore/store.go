// Package accountstore keeps players, their accounts and their sessions.
package accountstore

import (
	"fmt"
	"time"

	"gorm.io/gorm"

	"parlour/models/store"
)

// Store is the queries about players.
type Store struct {
	db   *store.DB
	data []store.PlayerData
}

// New knows only this package's own data about players, until Include adds the other areas'.
func New(db *store.DB) *Store {
	return &Store{db: db, data: []store.PlayerData{
		{Table: "players", Column: "id", Export: "id, nickname, created_ms, seen_ms"},
		{Table: "accounts", Column: "player_id", Export: "name, admin, language, muted, still, created_ms"},
		{Table: "sessions", Column: "player_id", Export: "seen_ms"},
		{Table: "password_resets", Column: "player_id", Export: "expires_ms"},
		{Table: "transfers", Column: "player_id", Export: "expires_ms"},
		{Table: "bans", Column: "player_id", Export: "reason, note, created_ms"},
		{Table: "ban_appeals", Column: "player_id", Export: "plea, refused, created_ms"},
	}}
}

// Include has an area's data exported with a player's, and merged when a guest signs in.
func (s *Store) Include(data ...store.PlayerData) { s.data = append(s.data, data...) }

// merge gives a player what follows a guest who becomes them. It takes nothing from an account, or from a banned guest.
func (s *Store) merge(tx *gorm.DB, guest, player string, now time.Time) error {
	var guests []playerRow
	err := tx.Clauses(store.ForUpdate).Where("NOT EXISTS (SELECT 1 FROM bans WHERE bans.id = players.id)").
		Find(&guests, "id = ? AND id <> ? AND NOT cookie_revoked", guest, player).Error
	if err != nil || len(guests) == 0 {
		return err
	}
	for _, data := range s.data {
		if data.Merge == nil {
			continue
		}
		if err := data.Merge(tx, guest, player, now); err != nil {
			return fmt.Errorf("merge %s: %w", data.Table, err)
		}
	}
	return nil
}
