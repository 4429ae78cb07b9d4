package store

import (
	"context"
	"testing"

	"gorm.io/gorm"

	"parlour/models/ids"
	"parlour/models/updown"
)

// RankingsPlay records a finished game without a table.
func (s *DB) RankingsPlay(ctx context.Context, lives ...updown.Life) error {
	return s.Write(ctx, func(tx *gorm.DB) error { return recordGame(tx, &updown.Game{ID: ids.New(), Lives: lives}) })
}

// RankingsExec runs statements in one transaction.
func (s *DB) RankingsExec(tb testing.TB, statements ...string) {
	tb.Helper()
	err := s.Write(tb.Context(), func(tx *gorm.DB) error {
		for _, statement := range statements {
			if err := tx.Exec(statement).Error; err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
}

// RankingsSkip uses up half a block of sequence numbers, as other players' games would.
func (s *DB) RankingsSkip(tb testing.TB) {
	tb.Helper()
	if s.postgres != nil {
		s.RankingsExec(tb, "SELECT setval('updown_totals_reached_seq', nextval('updown_totals_reached_seq') + 8190)")
		return
	}
	s.RankingsExec(tb, "INSERT INTO players (id, nickname, created_ms) VALUES ('others', 'fox-20', 0) ON CONFLICT DO NOTHING",
		`INSERT OR REPLACE INTO updown_totals (player_id, points, games, best_streak, reached)
			SELECT 'others', 0, 0, 0, coalesce(max(reached), 0) + 8191 FROM updown_totals`)
}

// RankingsFillAt runs statements on a database of an earlier schema.
func RankingsFillAt(tb testing.TB, address string, version int64, statements ...string) {
	tb.Helper()
	s, err := dial(tb.Context(), address)
	if err != nil {
		tb.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	if err := s.migrateTo(tb.Context(), version); err != nil {
		tb.Fatal(err)
	}
	s.RankingsExec(tb, statements...)
}
