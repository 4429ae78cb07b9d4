package adminstore

import (
	"context"
	"database/sql"
	"time"

	"gorm.io/gorm/clause"

	"parlour/models/account"
	"parlour/models/admin"
)

// An index on documents by time would slow every move, so they are found through their owners' visits.
const playedDocuments = "documents WHERE owner IN (SELECT id FROM players WHERE seen_ms >= @seen) AND updated_ms >= @since"

// figures are the admin pages' front page: a translation key, and a query for one number.
var figures = [][2]string{
	{"admin.figure.players", `SELECT count(DISTINCT owner) FROM (SELECT owner FROM ` + playedDocuments + `
		UNION ALL SELECT player_id FROM updown_results WHERE game_id IN (SELECT id FROM table_results WHERE finished_ms >= @since)
		UNION ALL SELECT player_id FROM table_seats JOIN tables ON id = table_id WHERE updated_ms >= @since) AS played`},
	{"admin.figure.newcomers", "SELECT count(*) FROM players WHERE seen_ms >= @since AND created_ms >= @since"},
	{"admin.figure.accounts", "SELECT count(*) FROM accounts WHERE created_ms >= @since"},
	{"admin.figure.solo", "SELECT count(*) FROM " + playedDocuments},
	{"admin.figure.matches", "SELECT count(*) FROM tables WHERE kind = 'cotuong' AND updated_ms >= @since"},
	{"admin.figure.updown", "SELECT count(*) FROM table_results WHERE kind = 'updown' AND finished_ms >= @since"},
	{"admin.figure.scores", "SELECT count(*) FROM scores WHERE scored_ms >= @since"},
	{"admin.figure.seated", "SELECT count(*) FROM table_seats JOIN tables ON id = table_id WHERE stage <> 'over' AND deadline_ms > 0"},
}

// Figures counts what has happened since a time.
func (s *Store) Figures(ctx context.Context, since time.Time) ([]admin.Figure, error) {
	counted := make([]admin.Figure, len(figures))
	seen := since.Add(-2 * account.SeenEvery) // a visit is written down only so often
	for i, figure := range figures {
		counted[i].Label = figure[0]
		// Not Raw, which would pass the time even to a query that has no place for it.
		query := clause.NamedExpr{SQL: figure[1], Vars: []any{sql.Named("since", since.UnixMilli()), sql.Named("seen", seen.UnixMilli())}}
		if err := s.db.Read(ctx).Raw("?", query).Scan(&counted[i].Count).Error; err != nil {
			return nil, err
		}
	}
	return counted, nil
}
