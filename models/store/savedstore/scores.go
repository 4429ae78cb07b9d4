package savedstore

import (
	"context"
	"strconv"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/leaderboard"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/store"
)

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

func (r scoreRow) entry() leaderboard.Entry {
	return leaderboard.Entry{ID: r.ID, Game: r.Game, Player: r.PlayerID, Name: r.Name, Score: r.Total, At: time.UnixMilli(r.ScoredMs)}
}

// SaveFinished saves a game's last move and enters its results.
func (s *Store) SaveFinished(ctx context.Context, doc *saved.Document, expected int, results []saved.Result) error {
	scores := make([]scoreRow, len(results))
	for seat, result := range results {
		scores[seat] = scoreRow{
			ID: saved.DerivedID(doc.ID, strconv.Itoa(seat)), Game: doc.Kind, PlayerID: doc.Owner, DocumentID: doc.ID,
			Name: result.Name, Total: result.Total, ScoredMs: doc.UpdatedMs,
		}
	}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if _, err := save(tx, doc, expected); err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&scores).Error
	})
}

// TopScores lists a game's entries, the highest first, and of equal ones the earliest.
func (s *Store) TopScores(ctx context.Context, game string, limit int) ([]leaderboard.Entry, error) {
	var rows []scoreRow
	err := s.db.Read(ctx).Where("game = ? AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.id = scores.player_id)", game).
		Order("total DESC, scored_ms, id").Limit(limit).Find(&rows).Error
	entries := make([]leaderboard.Entry, len(rows))
	for i, row := range rows {
		entries[i] = row.entry()
	}
	return leaderboard.Rank(entries), err
}

// Unfinished lists a player's ranked games of a kind that have no result yet.
func (s *Store) Unfinished(ctx context.Context, owner, kind string) ([]*saved.Document, error) {
	return heads(s.db.Read(ctx).Where("owner = ? AND kind = ? AND ranked AND NOT EXISTS (SELECT 1 FROM scores WHERE document_id = documents.id)", owner, kind))
}

// Score loads one entry of a leaderboard.
func (s *Store) Score(ctx context.Context, id string) (leaderboard.Entry, error) {
	var row scoreRow
	err := s.db.Read(ctx).Take(&row, "id = ?", id).Error
	return row.entry(), store.Found(err)
}

// RemoveScore takes an entry off its leaderboard for good. It returns refusal.ErrNotFound if there is none.
func (s *Store) RemoveScore(ctx context.Context, id string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return store.OrElse(tx.Delete(&scoreRow{}, "id = ?", id), refusal.ErrNotFound)
	})
}
