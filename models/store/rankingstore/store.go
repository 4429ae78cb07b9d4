// Package rankingstore keeps Up and Down's totals, rankings and clans.
package rankingstore

import "parlour/models/store"

// Store is the queries about rankings.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

// mergeTotals keeps the higher of two totals. Their sum could be farmed, by guests who cover every guess between
// them; the higher one is no more than that guest would have had by signing up. No clan gains by it, since the
// triggers pass over a total that is not an account's. A guest who is under review brings nothing.
var mergeTotals = store.MergeBy(
	`INSERT INTO updown_totals (player_id, points, games, best_streak) SELECT @player, 0, 0, 0 FROM updown_totals WHERE player_id = @guest
		ON CONFLICT DO NOTHING`,
	`UPDATE updown_totals AS own SET account = FALSE, games = own.games + guest.games,
			points = CASE WHEN guest.points > own.points THEN guest.points ELSE own.points END,
			best_streak = CASE WHEN guest.best_streak > own.best_streak THEN guest.best_streak ELSE own.best_streak END
		FROM updown_totals AS guest WHERE own.player_id = @player AND guest.player_id = @guest AND NOT guest.hidden`,
	"UPDATE updown_totals SET account = TRUE WHERE player_id = @player AND player_id IN (SELECT player_id FROM accounts)",
	"DELETE FROM updown_totals WHERE player_id = @guest AND NOT hidden",
)

// PlayerData is the totals and what accounts do for clans.
var PlayerData = []store.PlayerData{
	{Table: "updown_totals", Column: "player_id", Export: "points, games, best_streak", Merge: mergeTotals},
	{Table: "clan_shares", Column: "player_id", Export: "kind, clan, points, backing"},
	{Table: "clans", Column: "player_id", Export: "kind, id, retired"},
}
