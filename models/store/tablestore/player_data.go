package tablestore

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/store/accountstore"
	"parlour/models/table"
)

// PlayerData is a player's seats and the games at them.
func (s *Store) PlayerData() []store.PlayerData {
	return []store.PlayerData{
		{Table: "table_moves", Column: "player_id", Export: "table_id, choice, at_ms"},
		{Table: "table_emotes", Column: "player_id", Export: "table_id, emote, sent_ms"},
		{Table: "table_seats", Column: "player_id", Export: "table_id, player_id, names", Expand: s.export, Merge: s.handOver},
	}
}

// export adds what the game lets its players see.
func (s *Store) export(db *gorm.DB, row map[string]any) error {
	game, _, err := s.load(db, fmt.Sprint(row["table_id"]), "")
	if errors.Is(err, refusal.ErrNotFound) {
		return nil // it has closed meanwhile
	}
	if err != nil {
		return err
	}
	t := game.Base()
	if seat := t.SeatOf(fmt.Sprint(row["player_id"])); seat != nil {
		row["seat"] = seat.Number
	}
	row["kind"], row["updated_ms"], row["record"] = t.Kind, t.Updated.UnixMilli(), game.Export()
	return nil
}

// handOver gives a player a guest's seats, except where they sit too.
func (s *Store) handOver(tx *gorm.DB, guest, player string, now time.Time) error {
	name, err := accountstore.NicknameOf(tx, player)
	if err != nil {
		return err
	}
	var tables []string
	const query = "SELECT table_id FROM table_seats WHERE player_id = ? ORDER BY table_id"
	if err := tx.Raw(query, guest).Scan(&tables).Error; err != nil {
		return err
	}
	for _, id := range tables {
		_, err := s.change(tx, id, func(game table.Game) (time.Time, error) {
			t := game.Base()
			if !slices.ContainsFunc(t.People(), func(p *table.Player) bool { return p.ID == player }) {
				game.HandOver(guest, table.Player{ID: player, Nickname: name})
			}
			return now, nil
		})
		if err != nil && !errors.Is(err, refusal.ErrNotFound) {
			return err
		}
	}
	return nil
}
