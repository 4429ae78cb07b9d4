package store_test

import (
	"context"
	"testing"
	"time"

	"parlour/models/ids"
	"parlour/models/nickname"
	"parlour/models/shuffle"
	"parlour/models/store/storetest"
	"parlour/models/table"
	"parlour/models/updown"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// at is a moment whose deck begins JD JS 5S QS: Even, Down and Up are right.
func at(now time.Time) table.Moment {
	return table.Moment{Now: now, Seed: make([]byte, shuffle.SeedSize), GameID: ids.New(), Token: ids.New()}
}

// lobby makes a table and its players' rows, but does not store the table. The first player is the host.
func lobby(tb testing.TB, db *storetest.Store, id string, settings updown.Settings, players ...string) *updown.Table {
	tb.Helper()
	var lobby *updown.Table
	for _, name := range players {
		_, err := db.EnsurePlayer(tb.Context(), name)
		must(tb, err)
		if lobby == nil {
			lobby = updown.NewTable(id, settings, guest(name), noon)
		}
		must(tb, lobby.Join(guest(name), at(noon)))
	}
	return lobby
}

// dealt stores a table at which the first card has been played, and returns its id.
func dealt(tb testing.TB, db *storetest.Store, players ...string) string {
	tb.Helper()
	lobby := lobby(tb, db, ids.New(), updown.Settings{Seats: updown.MaxSeats, Seconds: 10}, players...)
	must(tb, lobby.Start(players[0], at(noon)))
	must(tb, timeUp(lobby))
	must(tb, db.CreateTable(tb.Context(), lobby, noon))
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

// timeUp ends a phase. After a game, that takes everybody's word.
func timeUp(lobby *updown.Table) error {
	for _, player := range lobby.PlayerIDs() {
		lobby.Arrive(player)
	}
	lobby.Advance(at(lobby.Deadline))
	return nil
}

func changeTable(tb testing.TB, db *storetest.Store, id string, steps ...tableStep) *updown.Table {
	tb.Helper()
	lobby, err := storetest.Change(tb.Context(), db, id, noon, steps...)
	must(tb, err)
	return lobby
}

func loadTable(tb testing.TB, db *storetest.Store, id string) *updown.Table {
	tb.Helper()
	lobby, err := db.Lobby(tb.Context(), id)
	must(tb, err)
	return lobby
}

func recordOf(tb testing.TB, db *storetest.Store, player string) updown.Record {
	tb.Helper()
	record, err := db.RecordOf(tb.Context(), player)
	must(tb, err)
	return record
}

func finishedGame(ctx context.Context, db *storetest.Store, id string) (*updown.Game, error) {
	var game updown.Game
	return &game, db.Result(ctx, updown.Kind, id, &game)
}

// play records a finished game without a table.
func play(ctx context.Context, db *storetest.Store, lives ...updown.Life) error {
	return db.Play(ctx, updown.Game{ID: ids.New(), Lives: lives}, time.Now())
}

// skipPlaces uses up half a block of sequence numbers, as other players' games would.
func skipPlaces(tb testing.TB, db *storetest.Store) {
	tb.Helper()
	if db.Postgres() {
		must(tb, db.Exec(tb.Context(), "SELECT setval('updown_totals_reached_seq', nextval('updown_totals_reached_seq') + 8190)"))
		return
	}
	must(tb, db.Exec(tb.Context(), "INSERT INTO players (id, nickname, created_ms) VALUES ('others', 'fox-20', 0) ON CONFLICT DO NOTHING",
		`INSERT OR REPLACE INTO updown_totals (player_id, points, games, best_streak, reached)
			SELECT 'others', 0, 0, 0, coalesce(max(reached), 0) + 8191 FROM updown_totals`))
}
