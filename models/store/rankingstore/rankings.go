package rankingstore

import (
	"context"
	"strconv"
	"strings"

	"parlour/models/leaderboard"
	"parlour/models/store"
	"parlour/models/updown/rankings"
)

// Triggers keep the order and the head counts that these queries read: see migration 0012.

// listedTotal is the condition of the rankings' indexes, and must be spelt like it.
const listedTotal = "account AND NOT hidden AND games > 0"

// selectStanding is one statement, so that the place and the neighbours are of one moment. Each side takes
// two keyset queries, since one with OR would scan the tie. The player's own block is counted from its nearer end.
var selectStanding = strings.NewReplacer(
	"@points", "(SELECT points FROM own)", "@reached", "(SELECT reached FROM own)", "@block", "(SELECT reached / 16384 FROM own)",
	"@listed", "SELECT player_id, points, reached FROM updown_totals WHERE "+listedTotal,
	"@tied", "SELECT count(*) FROM updown_totals WHERE "+listedTotal+" AND points = (SELECT points FROM own)",
	"@heads", "SELECT CAST(coalesce(sum(heads), 0) AS BIGINT) FROM updown_heads WHERE grain",
).Replace(`
	WITH own AS MATERIALIZED (SELECT * FROM updown_totals WHERE player_id = $1),
	above AS (
		SELECT * FROM (@listed AND points = @points AND reached < @reached ORDER BY reached DESC LIMIT @most) AS tied
		UNION ALL SELECT * FROM (@listed AND points > @points ORDER BY points, reached DESC LIMIT @most) AS better
		ORDER BY points, reached DESC LIMIT @most
	),
	below AS (
		SELECT * FROM (@listed AND points = @points AND reached > @reached ORDER BY reached LIMIT @most) AS tied
		UNION ALL SELECT * FROM (@listed AND points < @points ORDER BY points DESC, reached LIMIT @most) AS worse
		ORDER BY points DESC, reached LIMIT @most
	),
	near AS (SELECT 0 AS side, player_id, points, reached FROM own UNION ALL SELECT -1, * FROM above UNION ALL SELECT 1, * FROM below)
	SELECT side, near.player_id, (SELECT nickname FROM players WHERE id = near.player_id), near.points,
		own.games > 0, own.hidden, own.best_streak, (@heads = 1), 1
		+ (@heads = 1 AND points > @points / 1024)
		+ (@heads = 2 AND points > @points AND points < (@points / 1024 + 1) * 1024)
		+ CASE WHEN own.reached % 16384 < 8192
			THEN (@heads = 3 AND points = @points AND block < @block) + (@tied AND reached >= @block * 16384 AND reached < @reached)
			ELSE (@heads = 3 AND points = @points AND block <= @block) - (@tied AND reached >= @reached AND reached < (@block + 1) * 16384)
		END
	FROM near CROSS JOIN own ORDER BY near.points DESC, near.reached`)

// Standing finds a player's place by points, with so many neighbours on each side. A newcomer's is empty.
func (s *Store) Standing(ctx context.Context, player string, neighbours int) (rankings.Standing, error) {
	var at rankings.Standing
	var line leaderboard.Entry
	var side, place int
	columns := []any{&side, &line.Player, &line.Nickname, &line.Score, &at.Played, &at.Hidden, &at.BestStreak, &at.Players, &place}
	// With the limit as a parameter, PostgreSQL would plan the statement anew each time.
	query := strings.ReplaceAll(selectStanding, "@most", strconv.Itoa(neighbours))
	_, err := store.Query(s.db.Read(ctx), query, []any{player}, columns, func() {
		switch {
		case side == 0:
			at.Own = line
		case side < 0:
			at.Above = append(at.Above, line)
		default:
			at.Below = append(at.Below, line)
		}
	})
	at.Own.Place = place
	leaderboard.Number(at.Above, place-len(at.Above))
	leaderboard.Number(at.Below, place+1)
	return at, err
}

// TopByPoints lists the players with the most points.
func (s *Store) TopByPoints(ctx context.Context, limit int) ([]leaderboard.Entry, error) {
	return s.topTotals(ctx, "points", " ORDER BY points DESC, reached", limit)
}

// TopByStreak lists the players with the longest streaks.
func (s *Store) TopByStreak(ctx context.Context, limit int) ([]leaderboard.Entry, error) {
	return s.topTotals(ctx, "best_streak", " AND best_streak > 0 ORDER BY best_streak DESC, streak_reached", limit)
}

func (s *Store) topTotals(ctx context.Context, score, order string, limit int) (lines []leaderboard.Entry, err error) {
	query := "SELECT player_id, (SELECT nickname FROM players WHERE id = player_id), " + score +
		" FROM updown_totals WHERE " + listedTotal + order + " LIMIT $1"
	var line leaderboard.Entry
	_, err = store.Query(s.db.Read(ctx), query, []any{limit}, []any{&line.Player, &line.Nickname, &line.Score}, func() { lines = append(lines, line) })
	return leaderboard.Number(lines, 1), err
}
