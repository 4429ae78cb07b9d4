// Package ratingstore keeps the ratings of every game that has them.
package ratingstore

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlour/models/rating"
	"parlour/models/store"
)

// Store is the queries of ratings.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

// PlayerData is the history of a player's ratings. Only accounts have one, so there is nothing to merge.
var PlayerData = []store.PlayerData{{Table: "ratings", Column: "player_id", Export: "kind, game_id, points, deviation, volatility, at_ms"}}

// History lists up to so many of a player's ratings, the newest first.
func (s *Store) History(ctx context.Context, player, kind string, limit int) ([]rating.Entry, error) {
	return history(s.db.Read(ctx), player, kind, limit)
}

func history(db *gorm.DB, player, kind string, limit int) (entries []rating.Entry, err error) {
	const query = "SELECT game_id, points, deviation, volatility, at_ms FROM ratings WHERE player_id = ? AND kind = ? ORDER BY number DESC LIMIT ?"
	var e rating.Entry
	var atMs int64
	_, err = store.Query(db, query, []any{player, kind, limit}, []any{&e.GameID, &e.Points, &e.Deviation, &e.Volatility, &atMs}, func() {
		e.At = time.UnixMilli(atMs)
		entries = append(entries, e)
	})
	return entries, err
}

// Present is a player's rating now.
func Present(db *gorm.DB, player, kind string, now time.Time) (rating.Rating, error) {
	last, err := history(db, player, kind, 1)
	if len(last) == 0 {
		return rating.New, err
	}
	return last[0].Idle(now.Sub(last[0].At)), err
}

// Rate stores what a game between two players makes of their ratings. The score is the first one's.
func Rate(tx *gorm.DB, kind, gameID string, players [2]string, score float64, now time.Time) (before, after [2]rating.Rating, err error) {
	// Two games of one player that end at once must not both start from the same rating.
	var locked []string
	if err := tx.Table("accounts").Clauses(store.ForUpdate).Where("player_id IN ?", players[:]).Order("player_id").Pluck("player_id", &locked).Error; err != nil {
		return before, after, err
	}
	for i, player := range players {
		if before[i], err = Present(tx, player, kind, now); err != nil {
			return before, after, err
		}
	}
	const insert = `INSERT INTO ratings (player_id, kind, number, game_id, points, deviation, volatility, at_ms)
		VALUES (?, ?, (SELECT coalesce(max(number), 0) + 1 FROM ratings WHERE player_id = ? AND kind = ?), ?, ?, ?, ?, ?)`
	for i, score := range []float64{score, 1 - score} {
		after[i] = before[i].After(rating.Game{Opponent: before[1-i], Score: score})
		if err == nil && slices.Contains(locked, players[i]) { // or else the account has been deleted
			err = tx.Exec(insert, players[i], kind, players[i], kind, gameID, after[i].Points, after[i].Deviation, after[i].Volatility, now.UnixMilli()).Error
		}
	}
	return before, after, err
}
