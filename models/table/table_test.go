package table

import (
	"errors"
	"strings"
	"testing"
	"time"

	"parlour/models/nickname"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// seated opens a table for three, whose host is the first player.
func seated(t *testing.T, players ...string) *Table {
	t.Helper()
	opened := New("table", "game", 3, Player{ID: players[0]}, 0)
	for _, player := range players {
		if err := opened.Join(Player{ID: player, Nickname: nickname.For(player)}, Moment{}); err != nil {
			t.Fatal(err)
		}
	}
	return &opened
}

func TestTheHostIsWhoeverIsThere(t *testing.T) {
	at := seated(t, "ann", "bob", "cat")
	for _, step := range []struct{ there, host string }{
		{"ann bob cat", "ann"}, {"cat watcher", "cat"}, {"bob cat", "cat"}, {"", "cat"}, {"ann cat", "ann"},
	} {
		if at.SetVisitors("server", strings.Fields(step.there), noon); at.Host != step.host {
			t.Errorf("with %q there, %s is the host", step.there, at.Host)
		}
	}
	if at.Leave("ann", Moment{}); at.Host != "cat" {
		t.Errorf("after the host has left, %s is", at.Host)
	}
}

func TestADeadServersVisitorsAreForgotten(t *testing.T) {
	at := seated(t, "ann", "bob")
	at.SetVisitors("dead", []string{"ann", "watcher"}, noon)
	if at.SetVisitors("alive", []string{"bob"}, noon); at.Watchers() != 1 || at.Seats[0].Presence != Here {
		t.Errorf("got %+v", at)
	}
	if at.SetVisitors("alive", []string{"bob"}, noon.Add(2*PresenceLife)); at.Watchers() != 0 || at.Seats[0].Presence != Away {
		t.Errorf("got %+v", at)
	}
}

func TestASeatIsFreedOnlyBeforeTheGame(t *testing.T) {
	at := seated(t, "ann", "bob", "cat")
	join := func(player string) error { return at.Join(Player{ID: player}, Moment{}) }
	if err := join("dan"); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	at.Leave("bob", Moment{})
	if err := errors.Join(join("dan"), at.Start("ann", Moment{})); err != nil || at.SeatOf("dan").Number != 1 {
		t.Errorf("got %+v, %v", at, err)
	}
	at.Leave("dan", Moment{})
	if err := join("eve"); !errors.Is(err, ErrStarted) || len(at.Seats) != 3 {
		t.Errorf("got %+v, %v", at, err)
	}
}
