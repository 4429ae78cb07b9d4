package store

import (
	"context"
	"strconv"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/leaderboard"
	"parlour/models/refusal"
	"parlour/models/saved"
)

// scoreRow has the fields of leaderboard.Entry, so that each converts to the other.
type scoreRow struct {
	ID         string
	Game       string
	PlayerID   string
	DocumentID string
	Name       string
	Total      int
	ScoredMs   int64
}

func (scoreRow) TableName() string { return "scores" }

// SaveFinished saves a game's last move and enters its results, unless the stored game has lost its ranking.
func (s *Store) SaveFinished(ctx context.Context, doc *saved.Document, expected int, results []saved.Result) error {
	row := documentRow(*doc)
	scores := make([]scoreRow, len(results))
	for seat, result := range results {
		scores[seat] = scoreRow{
			ID: saved.DerivedID(doc.ID, strconv.Itoa(seat)), Game: doc.Kind, PlayerID: doc.Owner, DocumentID: doc.ID,
			Name: result.Name, Total: result.Total, ScoredMs: doc.UpdatedMs,
		}
	}
	return s.write(ctx, func(tx *gorm.DB) error {
		update := tx.Select("format", "version", "updated_ms", "moves").
			Where("owner = ? AND version = ? AND ranked", row.Owner, expected).Updates(&row)
		if err := staleIfUnchanged(update); err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&scores).Error
	})
}

// TopScores lists a game's entries, the highest first, and of equal ones the earliest.
func (s *Store) TopScores(ctx context.Context, game string, limit int) ([]leaderboard.Entry, error) {
	var rows []scoreRow
	err := s.read(ctx).Where("game = ? AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.id = scores.player_id)", game).
		Order("total DESC, scored_ms, id").Limit(limit).Find(&rows).Error
	entries := make([]leaderboard.Entry, len(rows))
	for i, row := range rows {
		entries[i] = leaderboard.Entry(row)
	}
	return entries, err
}

// RemoveScore takes an entry off its leaderboard for good. It returns refusal.ErrNotFound if there is none.
func (s *Store) RemoveScore(ctx context.Context, id string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		removed := tx.Delete(&scoreRow{}, "id = ?", id)
		if removed.Error == nil && removed.RowsAffected == 0 {
			return refusal.ErrNotFound
		}
		return removed.Error
	})
}
