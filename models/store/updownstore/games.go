package updownstore

import (
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"parlour/models/updown"
)

const recentGames = 5

type resultRow struct {
	GameID, PlayerID string
	Points, Streak   int
	FinishedMs       int64
}

func (resultRow) TableName() string { return "updown_results" }

const insertResult = "INSERT INTO updown_results (game_id, player_id, points, streak, finished_ms) VALUES ($1, $2, $3, $4, $5)"

const addToTotal = `
	INSERT INTO updown_totals AS total (player_id, points, games, best_streak) VALUES ($1, $2, 1, $4)
	ON CONFLICT (player_id) DO UPDATE SET
		points = CASE WHEN total.points + $3 > 0 THEN total.points + $3 ELSE 0 END,
		games = total.games + 1,
		best_streak = CASE WHEN total.best_streak > $4 THEN total.best_streak ELSE $4 END`

// payGame follows the storing of the game's result, whose primary key makes a second payout impossible.
func payGame(tx *gorm.DB, game *updown.Game, finished time.Time) error {
	now := finished.UnixMilli()
	// One order for all, or two tables that share players could deadlock on their totals.
	byID := func(a, b updown.Life) int { return strings.Compare(a.ID, b.ID) }
	for _, life := range slices.SortedFunc(slices.Values(game.Lives), byID) {
		points, streak := life.Points(), life.RankedStreak()
		if err := tx.Exec(insertResult, game.ID, life.ID, points, streak, now).Error; err != nil {
			return err
		}
		if err := tx.Exec(addToTotal, life.ID, max(0, points), points, streak).Error; err != nil {
			return err
		}
	}
	return nil
}

// RecordOf returns a player's totals and last few games. A newcomer's record is empty.
func (s *Store) RecordOf(ctx context.Context, player string) (updown.Record, error) {
	var total struct{ Points, Games, BestStreak int }
	if err := s.db.Read(ctx).Table("updown_totals").Where("player_id = ?", player).Scan(&total).Error; err != nil {
		return updown.Record{}, err
	}
	record := updown.Record{Points: total.Points, Games: total.Games, BestStreak: total.BestStreak}
	err := s.db.Read(ctx).Model(&resultRow{}).Where("player_id = ?", player).
		Order("finished_ms DESC").Limit(recentGames).Find(&record.Recent).Error
	return record, err
}
