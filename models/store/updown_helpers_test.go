package store_test

import (
	"testing"
	"time"

	"parlour/models/ids"
	"parlour/models/nickname"
	"parlour/models/shuffle"
	"parlour/models/table"
	"parlour/models/updown"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// at is a moment whose deck begins JD JS 5S QS: Even, Down and Up are right.
func at(now time.Time) table.Moment {
	return table.Moment{Now: now, Seed: make([]byte, shuffle.SeedSize), GameID: ids.New(), Token: ids.New()}
}

// lobby makes a table and its players' rows, but does not store the table. The first player is the host.
func lobby(tb testing.TB, db *store.Store, id string, settings updown.Settings, players ...string) *updown.Table {
	tb.Helper()
	var lobby *updown.Table
	for _, name := range players {
		_, err := db.EnsurePlayer(tb.Context(), name)
		must(tb, err)
		if lobby == nil {
			lobby = updown.NewTable(id, settings, guest(name), noon)
		}
		must(tb, lobby.Join(guest(name), noon))
	}
	return lobby
}

// dealt stores a table at which the first card has been played, and returns its id.
func dealt(tb testing.TB, db *store.Store, players ...string) string {
	tb.Helper()
	lobby := lobby(tb, db, ids.New(), updown.Settings{Seats: updown.MaxSeats, Seconds: 10}, players...)
	must(tb, lobby.Start(players[0], at(noon)))
	must(tb, timeUp(lobby))
	must(tb, db.CreateTable(tb.Context(), lobby))
	return lobby.ID
}

func guest(id string) table.Player { return table.Player{ID: id, Nickname: nickname.For(id)} }

type tableStep = func(*updown.Table) error

func pick(player string, guess updown.Guess) tableStep {
	return func(lobby *updown.Table) error {
		return lobby.Play(player, lobby.Round.Token, guess, at(lobby.Round.Opened.Add(750*time.Millisecond)))
	}
}

func leave(player string) tableStep {
	return func(lobby *updown.Table) error {
		lobby.Leave(player, at(noon))
		return nil
	}
}

// advance moves on only if everyone has played.
func advance(lobby *updown.Table) error {
	lobby.Advance(at(noon))
	return nil
}

func timeUp(lobby *updown.Table) error {
	lobby.Advance(at(lobby.Deadline))
	return nil
}

func changeTable(tb testing.TB, db *store.Store, id string, steps ...tableStep) *updown.Table {
	tb.Helper()
	lobby, err := db.ChangeTable(tb.Context(), id, steps...)
	must(tb, err)
	return lobby
}

func loadTable(tb testing.TB, db *store.Store, id string) *updown.Table {
	tb.Helper()
	lobby, err := db.Table(tb.Context(), id)
	must(tb, err)
	return lobby
}

func recordOf(tb testing.TB, db *store.Store, player string) updown.Record {
	tb.Helper()
	record, err := db.RecordOf(tb.Context(), player)
	must(tb, err)
	return record
}
