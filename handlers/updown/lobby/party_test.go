package lobby_test

import (
	"path"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/updown"
)

// party is a table and the players who sat down at it, the host first.
type party struct {
	*sitetest.Site
	tb      testing.TB
	address string
	players []*sitetest.Browser
}

func gather(tb testing.TB, site *sitetest.Site, players int, settings ...string) *party {
	tb.Helper()
	host := site.Browser()
	p := &party{Site: site, tb: tb, address: host.Post("/updown/lobbies", settings...).OK().Path, players: []*sitetest.Browser{host}}
	for range players - 1 {
		p.join()
	}
	return p
}

// playing is a party that faces its first card.
func playing(tb testing.TB, site *sitetest.Site, players int, settings ...string) *party {
	tb.Helper()
	p := gather(tb, site, players, settings...)
	p.post(0, "start").OK()
	p.timeUp()
	return p
}

func (p *party) join() *sitetest.Page {
	p.tb.Helper()
	p.players = append(p.players, p.Browser())
	return p.post(len(p.players)-1, "join").OK()
}

func (p *party) post(player int, action string, fields ...string) *sitetest.Page {
	p.tb.Helper()
	return p.players[player].Post(p.address+"/"+action, fields...)
}

func (p *party) look(player int) *sitetest.Page {
	p.tb.Helper()
	return p.players[player].Get(p.address).OK()
}

func (p *party) stored() *updown.Table {
	p.tb.Helper()
	table, err := p.Store.Lobby(p.tb.Context(), path.Base(p.address))
	if err != nil {
		p.tb.Fatal(err)
	}
	return table
}

// timeUp moves the clock to the table's deadline, and waits for the table to move on or close.
func (p *party) timeUp() {
	p.tb.Helper()
	p.pass(p.stored().Deadline.Sub(p.Now()))
}

func (p *party) pass(duration time.Duration) {
	p.tb.Helper()
	before := p.stored()
	p.Advance(duration)
	sitetest.Eventually(p.tb, "the table to move on", func() bool {
		table, err := p.Store.Lobby(p.tb.Context(), before.ID)
		return err != nil || table.Revision() != before.Revision()
	})
}

// guesses peeks at the deck.
func (p *party) guesses() (right, wrong updown.Guess) {
	p.tb.Helper()
	game := p.stored().Game
	next := game.Recipe.Order()[len(game.Cards)-1:]
	if right = updown.RightGuess(next[0], next[1]); right == updown.Up {
		return right, updown.Down
	}
	return right, updown.Up
}

func (p *party) play(player int, guess updown.Guess) *sitetest.Page {
	p.tb.Helper()
	return p.post(player, "play", "card", string(guess), "round", p.stored().Round.Token)
}

func (p *party) playRight(player int) *sitetest.Page {
	p.tb.Helper()
	right, _ := p.guesses()
	return p.play(player, right).OK()
}

func (p *party) playWrong(player int) *sitetest.Page {
	p.tb.Helper()
	_, wrong := p.guesses()
	return p.play(player, wrong).OK()
}

// expectData compares data attributes, given as name, value, name, value.
func expectData(tb testing.TB, page *sitetest.Page, want ...string) {
	tb.Helper()
	for i := 0; i < len(want); i += 2 {
		if got := page.Data(want[i]); got != want[i+1] {
			tb.Errorf("data-%s is %q, want %q", want[i], got, want[i+1])
		}
	}
}

func offers(page *sitetest.Page, action string) bool {
	return page.Has(`form[action$="/` + action + `"] button:not([aria-disabled=true])`)
}
