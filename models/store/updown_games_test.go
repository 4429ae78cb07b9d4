package store_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"parlour/models/refusal"
	"parlour/models/store/storetest"
	"parlour/models/table"
	"parlour/models/updown"
)

func TestAGameIsPaidOutExactlyOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		id := dealt(t, db, "ann")
		running := changeTable(t, db, id, pick("ann", updown.Even), advance)
		if _, err := finishedGame(t.Context(), db, running.Game.ID); !errors.Is(err, refusal.ErrNotFound) {
			t.Errorf("asking for a running game, and so its seed, gave %v", err)
		}
		together(8, func(int) { // several servers find the same deadline
			if _, err := storetest.Change(t.Context(), db, id, noon, func(lobby *updown.Table) error {
				lobby.Advance(at(running.Deadline))
				return nil
			}); err != nil {
				t.Error(err)
			}
		})
		over := loadTable(t, db, id)
		again := &table.Result{ID: over.Game.ID, Record: &over.Game} // a bug that ends the game again
		if game, err := finishedGame(t.Context(), db, running.Game.ID); err != nil || !reflect.DeepEqual(game, &over.Game) {
			t.Errorf("got %+v, %v; want %+v", game, err, over.Game)
		}
		if _, err := storetest.Change(t.Context(), db, id, noon, func(lobby *updown.Table) error {
			lobby.Changes.Result = again
			return nil
		}); err == nil {
			t.Error("the same game could be paid out twice")
		}
		changeTable(t, db, id, leave("ann"))
		want := updown.Record{Points: 46, Games: 1, BestStreak: 1, Recent: []updown.Result{{GameID: running.Game.ID, Points: 46, Streak: 1}}}
		if got := recordOf(t, db, "ann"); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestATotalNeverFallsBelowZero(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		if got := recordOf(t, db, "ann"); got.Points != 0 || got.Games != 0 || len(got.Recent) != 0 {
			t.Errorf("a newcomer has %+v", got)
		}
		// One game won for 46 among games lost for 4, each followed at once by the start of the next.
		totals := []int{0, 0, 46, 42, 38, 34, 30, 26, 22, 18, 14, 10, 6, 2, 0, 0}
		id := dealt(t, db, "ann")
		for game, want := range totals {
			if want == 46 {
				changeTable(t, db, id, pick("ann", updown.Even), advance)
			}
			changeTable(t, db, id, pick("ann", updown.Up), advance)
			changeTable(t, db, id, timeUp, timeUp)
			if got := recordOf(t, db, "ann"); got.Points != want || got.Games != game+1 || len(got.Recent) != min(game+1, 5) {
				t.Fatalf("game %d: got %+v, want %d points", game, got, want)
			}
		}
		if got := recordOf(t, db, "ann").BestStreak; got != 1 {
			t.Errorf("best streak %d, want 1", got)
		}
	})
}

func TestTablesThatSharePlayersEndAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		tables := make([]string, 8)
		for i := range tables {
			players := slices.Clone(dozen)
			if i%2 == 0 {
				slices.Reverse(players)
			}
			tables[i] = dealt(t, db, players...)
			changeTable(t, db, tables[i], pick("a", updown.Even), timeUp)
		}
		together(len(tables), func(i int) {
			if _, err := storetest.Change(t.Context(), db, tables[i], noon, timeUp); err != nil {
				t.Error(err)
			}
		})
		if a, l := recordOf(t, db, "a"), recordOf(t, db, "l"); a.Points != 8*46 || a.Games != 8 || l.Points != 0 || l.Games != 8 {
			t.Errorf("got %+v and %+v", a, l)
		}
	})
}
