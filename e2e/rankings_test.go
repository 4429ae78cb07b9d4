package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"parlour/models/account"
	"parlour/models/nickname"
	"parlour/models/table"
	"parlour/models/updown"
)

// rankingsFinish ends a game in which the host has three right, and each of five accounts more.
func (tb *lobby) rankingsFinish() {
	tb.t.Helper()
	players := tb.stored().Players()
	for i := range 5 {
		name := fmt.Sprint("TheLongestNameOfAll", i)
		must(tb.t, tb.db.CreateAccount(tb.t.Context(), &account.Account{Player: name, Name: account.Name(name), Created: time.Now()}))
		players = append(players, table.Player{ID: name, Nickname: nickname.For(name)})
	}
	game := updown.Game{ID: moment().GameID}
	for i, player := range players {
		life := updown.Life{Player: player}
		for range 3 + i {
			life.Turns = append(life.Turns, updown.Turn{Guess: updown.Up, Points: 10})
		}
		game.Lives = append(game.Lives, life)
	}
	must(tb.t, tb.db.Play(tb.t.Context(), game, time.Now()))
}

func TestAGuestSignsUpTakesAPlaceAndBacksAClan(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	b := open(t, server.url)
	lobby := openTable(server, b, "2")
	b.visit("/updown/rankings")
	lobby.rankingsFinish()
	b.reload()
	b.wait(`[data-would-be="6"]`)
	b.auditLanguages("rankings for a guest")

	b.click(`.ranks-invitation [href="/account/signup"]`)
	b.enterAccount("Linh")
	b.wait("[data-recovery-code]")
	b.visit("/updown/rankings")
	b.click(".ranks-far summary")
	b.wait(`[data-place="1"]`)
	b.wait(`[data-place="6"][data-score="30"][aria-current="true"]`)
	b.audit("rankings around you")

	b.click(`.ranks-tabs [href$="/country"]`)
	b.wait("#clan")
	eval[string](b, `document.querySelector("#clan").value = "GS"`)
	b.click("#back button")
	b.wait(`[data-backed="GS"]`)
	b.audit("rankings of clans")

	admin := newAdmin(server, open)
	admin.visit("/admin/clans")
	admin.fill("#name-vip", "linh"+kb.Enter)
	admin.wait("[data-kind=vip] [data-clan]")
	admin.audit("admin clans")
}
