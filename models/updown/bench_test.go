package updown

import (
	"testing"
	"time"

	"parlour/models/shuffle"
	"parlour/models/table"
)

func TestBenchingCostsNoGame(t *testing.T) {
	at := table.Moment{Now: time.Unix(0, 0), Seed: make([]byte, shuffle.SeedSize), GameID: "game", Token: "round"}
	lobby := NewTable("table", Settings{Seats: 4, Seconds: 10}, table.Player{ID: "in"}, at.Now)
	for _, id := range []string{"early", "other"} {
		if err := lobby.Join(table.Player{ID: id}, at); err != nil {
			t.Fatal(err)
		}
	}
	if err := lobby.Start("in", at); err != nil {
		t.Fatal(err)
	}
	lobby.Bench("early", at)
	lobby.Bench("stranger", at)
	at.Now = lobby.Deadline
	lobby.Advance(at)
	lobby.Bench("in", at)
	if lobby.Game.Life("early") != nil || !lobby.OwnView("early").Benched || !lobby.Game.In("in") || lobby.OwnView("in").Benched {
		t.Fatalf("while the game runs: %+v", lobby)
	}
	at.Now = lobby.Deadline
	lobby.Advance(at)
	if lobby.Phase != Over || lobby.Has("in") || lobby.Host != "other" || !lobby.OwnView("in").Benched || lobby.OwnView("stranger").Benched {
		t.Errorf("after the game: %+v", lobby)
	}
}
