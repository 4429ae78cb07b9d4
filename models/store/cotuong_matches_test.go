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
	"parlour/models/store"
	"parlour/models/store/storetest"
)

// hostMatch stores the match "first", in which minh has Red, and makes the rows of the guests.
func hostMatch(t *testing.T, db *store.Store, guests ...string) {
	t.Helper()
	for _, player := range append(guests, "minh") {
		if _, err := db.EnsurePlayer(t.Context(), player); err != nil {
			t.Fatal(err)
		}
	}
	host := cotuong.Seat{Player: "minh", Nickname: "fox-20", Settings: cotuong.DefaultSettings}
	match := cotuong.NewMatch("first", cotuong.NewGame(board.Start()), host, board.Red)
	if err := db.CreateMatch(t.Context(), match, time.UnixMilli(1)); err != nil {
		t.Fatal(err)
	}
}

func TestAMatchIsKeptWithItsRematch(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		hostMatch(t, db, "lan")
		for i, step := range []struct {
			change  func(*cotuong.Match) error
			version int
			err     error
		}{
			{func(m *cotuong.Match) error { return m.Join("lan", "owl-21") }, 2, nil},
			{func(m *cotuong.Match) error { return m.Join("lan", "owl-21") }, 2, nil},
			{func(m *cotuong.Match) error { return errors.Join(m.Move("minh", "c3c4"), m.Move("minh", "c4c5")) }, 2, cotuong.ErrNotYourTurn},
			{func(m *cotuong.Match) error { return m.Move("minh", "h2e2") }, 3, nil},
			{func(m *cotuong.Match) error { return m.AskTakeback("minh") }, 4, nil},
			{func(m *cotuong.Match) error { return m.Resign("lan") }, 5, nil},
			{func(m *cotuong.Match) error { return m.Rematch("lan", "second") }, 6, nil},
			{func(m *cotuong.Match) error { return m.Rematch("minh", "third") }, 6, nil},
		} {
			changed, err := db.ChangeMatch(t.Context(), "first", time.UnixMilli(int64(10+i)), step.change)
			kept, loadErr := db.Match(t.Context(), "first")
			if !errors.Is(err, step.err) || loadErr != nil || kept.Version != step.version || !reflect.DeepEqual(changed, kept) {
				t.Fatalf("step %d: %v, %v, version %d\n%v\n%v", i, err, loadErr, kept.Version, changed.Game.Record(), kept.Game.Record())
			}
		}
		_, err := db.ChangeMatch(t.Context(), "second", time.UnixMilli(99), func(m *cotuong.Match) error { return m.Move("lan", "c3c4") })
		if err != nil {
			t.Fatal(err)
		}
		const both = "second [c3c4] {play }; first [h2e2] {resigned red}; "
		for player, want := range map[string]string{"minh": both, "lan": both, "stranger": ""} {
			matches, err := db.Matches(t.Context(), player, 10)
			got := ""
			for _, match := range matches {
				got += fmt.Sprintf("%s %v %v; ", match.ID, match.Game.Moves(), match.Game.Outcome())
			}
			if err != nil || got != want {
				t.Errorf("%s has %q, %v", player, got, err)
			}
		}
		_, loadErr := db.Match(t.Context(), "third")
		_, changeErr := db.ChangeMatch(t.Context(), "third", time.UnixMilli(99), nil)
		if !errors.Is(loadErr, refusal.ErrNotFound) || !errors.Is(changeErr, refusal.ErrNotFound) {
			t.Errorf("a match that never was: %v, %v", loadErr, changeErr)
		}
	})
}

func TestOfManyWhoFollowTheLinkAtOnceOneIsSeated(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		guests := []string{"a", "b", "c", "d", "e", "f"}
		hostMatch(t, db, guests...)
		var seated atomic.Int32
		var group sync.WaitGroup
		for _, guest := range guests {
			group.Go(func() {
				_, err := db.ChangeMatch(t.Context(), "first", time.UnixMilli(2), func(m *cotuong.Match) error { return m.Join(guest, "owl-21") })
				if err == nil {
					seated.Add(1)
				} else if !errors.Is(err, cotuong.ErrSeatsTaken) {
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
