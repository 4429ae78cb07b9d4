package e2e

import (
	"path"
	"strings"
	"testing"
	"time"

	"parlour/models/ids"
	"parlour/models/shuffle"
	"parlour/models/store/storetest"
	"parlour/models/table"
	"parlour/models/updown"
)

// stage changes the stored table, keeps it in its phase for as long as an audit may take, and shows it.
func (tb *lobby) stage(b *browser, change func(*updown.Table)) {
	tb.t.Helper()
	_, err := storetest.Change(tb.t.Context(), tb.db, path.Base(tb.address), time.Now(), func(stored *updown.Table) error {
		change(stored)
		stored.Deadline = time.Now().Add(10 * time.Minute)
		return nil
	})
	must(tb.t, err)
	b.reload()
}

func moment() table.Moment {
	return table.Moment{Now: time.Now(), Seed: make([]byte, shuffle.SeedSize), GameID: ids.New(), Token: ids.New()}
}

func timeUp(lobby *updown.Table) {
	lobby.Deadline = time.Now()
	lobby.Advance(moment())
}

// guessRight plays for the seats in the range that are still in.
func guessRight(lobby *updown.Table, seats []table.Seat) {
	next := lobby.Game.Recipe.Order()[len(lobby.Game.Cards)-1:]
	for _, seat := range seats {
		_ = lobby.Play(seat.ID, lobby.Round.Token, updown.RightGuess(next[0], next[1]), moment())
	}
}

func TestUpDownIsAccessible(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	b := open(t, server.url)
	b.visit("/updown")
	b.fill("[name=name]", strings.Repeat("W", 41)+"\r")
	b.wait("[data-refusal]")
	b.audit("menu with a refusal")

	lobby := openTable(server, b, "12")
	for range 10 {
		lobby.addGuest()
	}
	lobby.stage(b, func(stored *updown.Table) { stored.Name = strings.Repeat("W", updown.MaxNameLength) })
	b.auditLanguages("waiting")

	lobby.stage(b, func(stored *updown.Table) {
		stored.Name, stored.Public = "", true
		must(t, stored.Start(stored.Host, moment()))
	})
	b.until(`localStorage.length > 0`) // the browser's share in the shuffle was taken
	lobby.stage(b, func(stored *updown.Table) {
		timeUp(stored)
		for range 20 {
			guessRight(stored, stored.Seats)
			timeUp(stored)
		}
		guessRight(stored, stored.Seats[:8])
		timeUp(stored)
		guessRight(stored, stored.Seats[1:4])
	})
	lobby.addGuest()
	b.wait(playable)
	b.auditLanguages("placing")

	lobby.stage(b, timeUp)
	b.wait("#table[data-phase=exchange]")
	lobby.stage(b, timeUp)
	b.wait(`#table form[action="/updown/quick"]`)
	b.audit("out")

	lobby.stage(b, timeUp)
	b.wait("#table[data-phase=over]")
	b.auditLanguages("over")

	b.click(`a[href^="/updown/games/"]`)
	b.click(".stepper-next")
	b.wait(".steps > li:nth-child(2)")
	b.waitGone(".steps > li:first-child")
	b.auditLanguages("replay")

	b.click(`main a[href^="/updown/verify?"]`)
	b.wait("#witnessed")
	b.auditLanguages("verify")

	b.visit("/updown")
	b.wait("#lobbies a")
	b.auditLanguages("menu")

	b.visit("/updown/lobbies/gone")
	b.audit("closed")
}
