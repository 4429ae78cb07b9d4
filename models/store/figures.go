package store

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

// figures are the desk's front page: a translation key, and a query for one number.
var figures = [][2]string{
	{"desk.figure.players", `SELECT count(DISTINCT owner) FROM (SELECT owner FROM ` + playedDocuments + `
		UNION ALL SELECT player_id FROM updown_results WHERE game_id IN (SELECT id FROM updown_games WHERE finished_ms >= @since)
		UNION ALL SELECT red FROM cotuong_matches WHERE updated_ms >= @since
		UNION ALL SELECT black FROM cotuong_matches WHERE updated_ms >= @since) AS played`},
	{"desk.figure.newcomers", "SELECT count(*) FROM players WHERE seen_ms >= @since AND created_ms >= @since"},
	{"desk.figure.accounts", "SELECT count(*) FROM accounts WHERE created_ms >= @since"},
	{"desk.figure.solo", "SELECT count(*) FROM " + playedDocuments},
	{"desk.figure.matches", "SELECT count(*) FROM cotuong_matches WHERE updated_ms >= @since"},
	{"desk.figure.updown", "SELECT count(*) FROM updown_games WHERE finished_ms >= @since"},
	{"desk.figure.scores", "SELECT count(*) FROM scores WHERE scored_ms >= @since"},
	{"desk.figure.seated", "SELECT count(*) FROM updown_seats"},
}

// Figures counts what has happened since a time.
func (s *Store) Figures(ctx context.Context, since time.Time) ([]admin.Figure, error) {
	counted := make([]admin.Figure, len(figures))
	seen := since.Add(-2 * account.SeenEvery) // a visit is written down only so often
	for i, figure := range figures {
		counted[i].Label = figure[0]
		// Not Raw, which would pass the time even to a query that has no place for it.
		query := clause.NamedExpr{SQL: figure[1], Vars: []any{sql.Named("since", since.UnixMilli()), sql.Named("seen", seen.UnixMilli())}}
		if err := s.read(ctx).Raw("?", query).Scan(&counted[i].Count).Error; err != nil {
			return nil, err
		}
	}
	return counted, nil
}
