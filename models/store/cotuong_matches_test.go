package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/refusal"
	"parlour/models/store/storetest"
	"parlour/models/table"
)

// hostMatch stores the match "first", in which minh has Red, and makes the rows of the guests.
func hostMatch(t *testing.T, db *storetest.Store, guests ...string) {
	t.Helper()
	for _, player := range append(guests, "minh") {
		if _, err := db.EnsurePlayer(t.Context(), player); err != nil {
			t.Fatal(err)
		}
	}
	match := cotuong.NewMatch("first", cotuong.NewGame(board.Start()), guest("minh"), board.Red, cotuong.DefaultSettings)
	must(t, db.CreateTable(t.Context(), match, time.UnixMilli(1)))
}

func changeMatch(t *testing.T, db *storetest.Store, id string, now time.Time, change func(*cotuong.Match) error) (*cotuong.Match, error) {
	t.Helper()
	return storetest.Change(t.Context(), db, id, now, change, func(m *cotuong.Match) error {
		m.Advance(at(now))
		return nil
	})
}

func joinMatch(player string) func(*cotuong.Match) error {
	return func(m *cotuong.Match) error { return m.Join(guest(player), at(noon)) }
}

func TestAMatchIsKeptWithItsRematch(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		hostMatch(t, db, "lan")
		for i, step := range []struct {
			change  func(*cotuong.Match) error
			version int
			err     error
		}{
			{joinMatch("lan"), 2, nil},
			{joinMatch("lan"), 2, nil},
			{func(m *cotuong.Match) error {
				return errors.Join(m.Move("minh", "c3c4", 0, at(noon)), m.Move("minh", "c4c5", 0, at(noon)))
			}, 2, cotuong.ErrNotYourTurn},
			{func(m *cotuong.Match) error { return m.Move("minh", "h2e2", 0, at(noon)) }, 3, nil},
			{func(m *cotuong.Match) error { return m.AskTakeback("minh") }, 4, nil},
			{func(m *cotuong.Match) error { return m.Resign("lan", at(noon)) }, 5, nil},
			{func(m *cotuong.Match) error { return m.Again("lan", table.Moment{GameID: "second"}) }, 6, nil},
			{func(m *cotuong.Match) error { return m.Again("minh", table.Moment{GameID: "third"}) }, 6, nil},
		} {
			changed, err := changeMatch(t, db, "first", noon.Add(time.Duration(10+i)*time.Millisecond), step.change)
			kept, loadErr := db.Match(t.Context(), "first")
			if !errors.Is(err, step.err) || loadErr != nil || kept.Version != step.version || err == nil && !reflect.DeepEqual(changed.Game.Moves(), kept.Game.Moves()) {
				t.Fatalf("step %d: %v, %v, kept %+v", i, err, loadErr, kept)
			}
		}
		_, err := changeMatch(t, db, "second", noon.Add(time.Second), func(m *cotuong.Match) error { return m.Move("lan", "c3c4", 0, at(noon)) })
		if err != nil {
			t.Fatal(err)
		}
		const both = "second [c3c4] {play }; first [h2e2] {resigned red}; "
		for player, want := range map[string]string{"minh": both, "lan": both, "stranger": ""} {
			listings, err := db.TablesOf(t.Context(), player, cotuong.MatchKind, false, 10)
			got := ""
			for _, listing := range listings {
				match := stored(db.Match(t.Context(), listing.ID))(t)
				got += fmt.Sprintf("%s %v %v; ", match.ID, match.Game.Moves(), match.Game.Outcome())
			}
			if err != nil || got != want {
				t.Errorf("%s has %q, %v", player, got, err)
			}
		}
		_, loadErr := db.Match(t.Context(), "third")
		_, changeErr := changeMatch(t, db, "third", time.UnixMilli(99), nil)
		if !errors.Is(loadErr, refusal.ErrNotFound) || !errors.Is(changeErr, refusal.ErrNotFound) {
			t.Errorf("a match that never was: %v, %v", loadErr, changeErr)
		}
	})
}

func TestOfManyWhoFollowTheLinkAtOnceOneIsSeated(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		guests := []string{"a", "b", "c", "d", "e", "f"}
		hostMatch(t, db, guests...)
		var seated atomic.Int32
		var group sync.WaitGroup
		for _, guest := range guests {
			group.Go(func() {
				_, err := changeMatch(t, db, "first", time.UnixMilli(2), joinMatch(guest))
				if err == nil {
					seated.Add(1)
				} else if !errors.Is(err, table.ErrFull) {
					t.Error(err)
				}
			})
		}
		group.Wait()
		if seated.Load() != 1 {
			t.Errorf("%d were seated", seated.Load())
		}
	})
}

func TestOnePlayerCannotOpenTablesWithoutEnd(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		hostMatch(t, db)
		open := func(id string) error {
			return db.CreateTable(t.Context(), cotuong.NewMatch(id, cotuong.NewGame(board.Start()), guest("minh"), board.Red, cotuong.DefaultSettings), noon)
		}
		for i := 1; i < table.MaxOpen; i++ {
			must(t, open(fmt.Sprint(i)))
		}
		if err := refusal.From(open("more")); err == nil || err.Key != "table.too_many_open" {
			t.Fatalf("got %v", err)
		}
		stored(changeMatch(t, db, "first", noon, func(m *cotuong.Match) error { m.Leave("minh", at(noon)); return nil }))(t)
		must(t, open("more"))
	})
}
