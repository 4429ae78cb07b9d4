package store_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/models/account"
	"parlour/models/leaderboard"
	"parlour/models/refusal"
	"parlour/models/store/storetest"
	"parlour/models/updown"
	"parlour/models/updown/rankings"
)

const schemaBeforeRankings = 10

// expectRightCounts counts the heads and the backers afresh.
func expectRightCounts(t *testing.T, db *storetest.Store) {
	t.Helper()
	const listed = " FROM updown_totals WHERE account AND NOT hidden AND games > 0 GROUP BY "
	for kept, counted := range map[string]string{
		"SELECT grain || ' ' || points || ' ' || block || ' ' || heads FROM updown_heads": "" +
			"SELECT '1 ' || (points / 1024) || ' 0 ' || count(*)" + listed + "points / 1024" +
			" UNION ALL SELECT '2 ' || points || ' 0 ' || count(*)" + listed + "points" +
			" UNION ALL SELECT '3 ' || points || ' ' || (reached / 16384) || ' ' || count(*)" + listed + "points, reached / 16384",
		"SELECT clan || backers FROM clan_totals WHERE backers <> 0": "SELECT clan || count(*) FROM clan_shares WHERE backing AND NOT hidden GROUP BY clan",
		"SELECT player_id FROM updown_totals WHERE account":          "SELECT player_id FROM accounts",
	} {
		got, want := db.Column(t, kept), db.Column(t, counted)
		slices.Sort(got)
		if slices.Sort(want); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", kept, got, want)
		}
	}
}

func TestRankingsStayRightWhenAllHappensAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		const players, rounds = 12, 5
		ctx, id := t.Context(), func(i int) string { return fmt.Sprint("p", i%players) }
		clans := []string{"CH", "VN", "MX"}
		for i := range players {
			must(t, errorOf(db.EnsurePlayer(ctx, id(i))))
		}
		life := func(i int) updown.Life { return rankedLife(id(i), 1+i%players%3, 514) }
		together(2*players, func(i int) {
			var err error
			leaver := fmt.Sprint("leaver", i)
			if i >= players {
				err = errors.Join(db.CreateAccount(ctx, newAccount(id(i), account.Name("Name"+id(i)))),
					db.CreateAccount(ctx, newAccount(leaver, account.Name(leaver))), db.BackClan(ctx, leaver, rankings.Country, clans[i%3]),
					play(ctx, db, rankedLife(leaver, 0, 0)))
			}
			for round := range rounds {
				if i < players {
					err = errors.Join(err, play(ctx, db, life(i), life(i+1), life(i+5)))
				} else {
					err = errors.Join(err, db.BackClan(ctx, id(i), rankings.Country, clans[(i+round)%3]), db.HideFromRankings(ctx, id(i+1), round%2 == 1))
				}
			}
			if i >= players {
				err = errors.Join(err, db.DeletePlayer(ctx, leaver, noon))
			}
			if err != nil {
				t.Error(err)
			}
		})
		expectRightCounts(t, db)
		for i := range players {
			if at, err := db.Standing(ctx, id(i), 0); err != nil || at.Own.Score != 3*rounds*life(i).Points() || at.Players != players {
				t.Errorf("%s stands at %+v: %v", id(i), at, err)
			}
		}
		kept := db.Column(t, "SELECT clan || points FROM clan_totals ORDER BY clan")
		if summed := db.Column(t, "SELECT clan || sum(points) FROM clan_shares GROUP BY clan ORDER BY clan"); !slices.Equal(kept, summed) {
			t.Errorf("the clans have %v, and their shares add up to %v", kept, summed)
		}
	})
}

// accountsForPlayers makes an account of every player.
const accountsForPlayers = `INSERT INTO accounts (player_id, name, name_key, name_look, password_hash, admin, language, muted, still, created_ms)
	SELECT id, id, id, id, '', FALSE, '', FALSE, FALSE, 0 FROM players WHERE id <> 'guest'`

func TestTotalsFromBeforeTheRankingsTakeTheirPlaces(t *testing.T) {
	for name, address := range map[string]string{"sqlite": filepath.Join(t.TempDir(), "parlour.db"), "postgres": storetest.PostgresAddress(t)} {
		t.Run(name, func(t *testing.T) {
			fillAt(t, address, schemaBeforeRankings,
				"INSERT INTO players (id, nickname, created_ms) VALUES ('ann', '', 0), ('bo', '', 0), ('guest', '', 0), ('idle', '', 0)",
				accountsForPlayers,
				"INSERT INTO updown_games VALUES ('first', 1, ''), ('second', 2, ''), ('third', 3, '')",
				"INSERT INTO updown_results VALUES ('first', 'bo', 6, 1, 1), ('second', 'guest', 6, 1, 2), ('third', 'ann', 6, 1, 3)",
				"INSERT INTO updown_totals VALUES ('ann', 6, 1, 1), ('bo', 6, 1, 1), ('guest', 6, 1, 1)")
			db := storetest.Open(t, address)
			expect := func(want string) {
				t.Helper()
				expectRightCounts(t, db)
				for _, top := range []func() ([]leaderboard.Entry, error){
					func() ([]leaderboard.Entry, error) { return db.TopByPoints(t.Context(), 9) },
					func() ([]leaderboard.Entry, error) { return db.TopByStreak(t.Context(), 9) },
				} {
					lines, err := top()
					var got []string
					for _, line := range lines {
						got = append(got, line.Player)
					}
					if err != nil || strings.Join(got, " ") != want {
						t.Errorf("got %v, %v; want %s", got, err, want)
					}
				}
			}
			expect("bo ann")
			must(t, play(t.Context(), db, rankedLife("idle", 1, 10)))
			must(t, db.CreateAccount(t.Context(), newAccount("guest", "Linh")))
			expect("bo guest ann idle")
		})
	}
}

func TestClansAreAddedWithinLimitsAndComeBackWithTheirPoints(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx := t.Context()
		together(rankings.MaxKinds+3, func(i int) {
			if added, err := db.AddClanKind(ctx, fmt.Sprint("Kind ", i)); added == errors.Is(err, rankings.ErrTooManyKinds) {
				t.Errorf("added: %v, %v", added, err)
			}
		})
		kinds, err := db.ClanKinds(ctx)
		if err != nil || len(kinds) != len(rankings.BuiltIn())+rankings.MaxKinds {
			t.Fatalf("got %v, %v", kinds, err)
		}
		kind := kinds[len(kinds)-1]
		if name, err := db.RetireClanKind(ctx, kind.ID); name != kind.Name || err != nil {
			t.Errorf("retired %q, %v", name, err)
		}
		must(t, errorOf(db.AddClanKind(ctx, kind.Name)))
		if again, err := db.ClanKinds(ctx); err != nil || !slices.Equal(again, kinds) {
			t.Errorf("got %v, %v; want %v", again, err, kinds)
		}
		for i := range rankings.MaxClans {
			must(t, errorOf(db.AddClan(ctx, kind.ID, fmt.Sprint("Clan ", i))))
		}
		expectError(t, errorOf(db.AddClan(ctx, kind.ID, "One more")), rankings.ErrTooManyClans)
		if added, err := db.AddClan(ctx, kind.ID, "CLÀN 7"); added || err != nil {
			t.Errorf("a name that is there was added: %v, %v", added, err)
		}

		expectError(t, db.BackClan(ctx, "ann", rankings.Country, "CH"), refusal.ErrNotFound)
		must(t, db.CreateAccount(ctx, newAccount("ann", "Ann")))
		must(t, errorOf(db.NameVIP(ctx, "ann")))
		vips, err := db.Clans(ctx, rankings.VIP)
		if err != nil || len(vips) != 1 || vips[0].Name != "Ann" {
			t.Fatalf("got %v, %v", vips, err)
		}
		for _, want := range []string{"Ann", ""} {
			if name, err := db.RetireClan(ctx, vips[0].ID); name != want || err != nil {
				t.Errorf("retired %q, %v; want %q", name, err, want)
			}
		}
		must(t, errorOf(db.NameVIP(ctx, "ann")))
		if again, err := db.Clans(ctx, rankings.VIP); err != nil || !slices.Equal(again, vips) {
			t.Errorf("got %v, %v; want %v", again, err, vips)
		}
		must(t, db.BackClan(ctx, "ann", rankings.VIP, vips[0].ID))
		must(t, db.DeletePlayer(ctx, "ann", noon))
		if left, err := db.Clans(ctx, rankings.VIP); err != nil || len(left) != 0 {
			t.Errorf("a deleted account is still a VIP: %v, %v", left, err)
		}
	})
}
