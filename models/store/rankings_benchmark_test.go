package store_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"parlour/models/store"
	"parlour/models/store/storetest"
	"parlour/models/updown/rankings"
)

// A million accounts: the first 300,000 are tied at 0, one after the other, so that whole blocks are theirs.
// The others' points thin out towards 200,000. The migration then numbers and counts them.
var aMillionTotals = []string{
	`WITH RECURSIVE numbers (n) AS (SELECT 1000001 UNION ALL SELECT n + 1 FROM numbers WHERE n < 2000000)
		INSERT INTO players (id, nickname, created_ms) SELECT 'p' || n, 'fox-20:Player' || n, n - 1000000 FROM numbers`,
	accountsForPlayers,
	`INSERT INTO updown_totals SELECT id, CASE WHEN created_ms <= 300000 THEN 0 ELSE 2 + 2 * (x * x / 10000 * x / 1000) END, 1, x % 20
		FROM (SELECT id, created_ms, created_ms * 7919 % 10007 AS x FROM players) AS spread`,
}

func BenchmarkRankAmongMillion(b *testing.B) {
	const million = 1_000_000
	for _, database := range []struct {
		name    string
		address func(testing.TB) string
	}{
		{"sqlite", func(tb testing.TB) string { return filepath.Join(tb.TempDir(), "parlour.db") }},
		{"postgres", storetest.PostgresAddress},
	} {
		b.Run(database.name, func(b *testing.B) {
			address := database.address(b)
			store.FillAt(b, address, schemaBeforeRankings, aMillionTotals...)
			db := storetest.Open(b, address)
			if store.IsPostgres(address) {
				db.Column(b, "VACUUM ANALYZE") // as autovacuum soon would
			}
			for _, spot := range []struct {
				name   string
				number int
			}{{"middle", 654_321}, {"largest_tie", 150_000}, {"largest_tie_mid_block", 17*16384 + 8191}} {
				player := fmt.Sprint("p", million+spot.number)
				want := db.Column(b, `SELECT count(*) + 1 FROM updown_totals AS other JOIN updown_totals AS own ON own.player_id = '`+player+`'
					WHERE other.points > own.points OR other.points = own.points AND other.reached < own.reached`)[0]
				b.Run(spot.name, func(b *testing.B) {
					var at rankings.Standing
					var err error
					for b.Loop() {
						at, err = db.Standing(b.Context(), player, rankings.Neighbours)
						must(b, err)
					}
					if fmt.Sprint(at.Own.Place) != want || at.Players != million || len(at.Above)+len(at.Below) != 2*rankings.Neighbours {
						b.Fatalf("got %+v, want place %s", at, want)
					}
				})
			}
		})
	}
}
