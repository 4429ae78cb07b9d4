package lobby_test

import (
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/updown"
	"parlour/models/updown/shop"
)

// playingWithCards is a party of two that faces its first card. The host has the account Anna, and these cards.
func playingWithCards(t *testing.T, cards string, settings ...string) *party {
	t.Helper()
	site := sitetest.New(t)
	host := site.SignedUp("Anna")
	p := &party{Site: site, tb: t, address: host.Post("/updown/lobbies", settings...).OK().Path, players: []*sitetest.Browser{host}}
	if err := site.Store.GrantGift(t.Context(), p.stored().Host, shop.Gift{Reason: "cards", Items: strings.Fields(cards)}); err != nil {
		t.Fatal(err)
	}
	host.Post("/updown/gifts", "gift", "cards").OK()
	p.join()
	p.post(0, "start").OK()
	p.timeUp()
	return p
}

func TestSpecialCardsAtTheTable(t *testing.T) {
	p := playingWithCards(t, "pass pass pass leap")
	if page := p.look(0); page.Attr("#guess-pass", "data-held") != "3" || page.Has("#guess-double-up") || p.look(1).Has("#specials") {
		t.Errorf("the tray is %s", page.Text("#specials"))
	}
	p.play(0, updown.DoubleUp).Refused("shop.no_card")
	p.play(1, updown.Pass).Refused("shop.no_card")

	own := p.play(0, updown.Pass).OK()
	p.play(0, updown.Pass).Refused("updown.already_played")
	if own.Attr("#guess-pass.chosen", "data-held") != "2" || strings.Contains(p.look(1).Text("#table"), "Pass") || p.look(1).Has(`#table [aria-label*=Pass]`) {
		t.Error("the Pass is not shown to its player alone")
	}
	if !p.playRight(1).Has(`.seat [aria-label*=Pass]`) {
		t.Error("the reveal does not show the Pass")
	}
	p.play(0, updown.Pass).OK()
	p.playRight(1)
	page := p.play(0, updown.Leap).Refused("specials.game_cap")
	expectData(t, page, "specials-left", "0", "my-points", "0")
	if page.Has(`.special[aria-disabled=false]`) || page.Attr("#guess-pass", "data-held") != "1" {
		t.Errorf("at the cap the tray is %s", page.Text("#specials"))
	}
	p.playWrong(0)
	p.playWrong(1)
	if replay := p.players[1].Get("/updown/games/" + p.stored().LastGame).OK(); replay.Find(`.badge[aria-label*=Pass]`).Length() != 2 {
		t.Errorf("the replay shows %s", replay.Text("main"))
	}
}

func TestALobbyTurnsSpecialCardsOff(t *testing.T) {
	p := playingWithCards(t, "pass", "specials", "off", "visibility", "public")
	if p.play(0, updown.Pass).Refused("specials.off").Has("#specials") {
		t.Error("the tray is shown")
	}
	if list := p.Browser().Get("/updown").Text("#lobbies"); !strings.Contains(list, "no special cards") {
		t.Errorf("the list says %s", list)
	}
	p.Browser().Post("/updown/lobbies", "specials", "some").Refused("specials.bad_setting")
}

func TestOneAccountHasOneLifePerGame(t *testing.T) {
	p := playingWithCards(t, "")
	phone := p.Browser()
	phone.SignIn("Anna")
	p.players = append(p.players, phone)
	p.post(2, "join").OK()
	p.playWrong(0)
	right, _ := p.guesses()
	p.play(2, right).Refused("updown.already_played")
	p.playRight(1)

	p.post(2, "leave").OK()
	p.post(2, "join").OK()
	p.playRight(1)
	p.timeUp()
	p.play(2, updown.Up).Refused("updown.not_in")
	if lives := p.stored().Game.Lives; len(lives) != 2 {
		t.Errorf("the lives are %+v", lives)
	}
}

func TestTheResultAndTheMenuTellOfAGift(t *testing.T) {
	p := playing(t, sitetest.New(t), 2)
	p.playWrong(1)
	for range 5 {
		if p.playRight(0).Has("#gifts-earned") {
			t.Error("a gift is announced during the game")
		}
	}
	earned := p.playWrong(0).Data("gifts-earned")
	if p.look(1).Has("#gifts-earned") {
		t.Error("the other player is told of a gift")
	}
	expectData(t, p.players[0].Get("/updown"), "gifts", earned)
	if page := p.post(0, "leave", "to", "gifts").OK(); !page.Has(`[data-gift$="/5"]`) || len(p.stored().Players()) != 1 {
		t.Errorf("leaving for the gifts led to %s", page.Path)
	}
}

func TestTheMenuHonoursTheSwitches(t *testing.T) {
	admin := sitetest.New(t).Admin("Keeper")
	doors := func() string {
		var addresses []string
		for _, door := range admin.Get("/updown").OK().Find(".hall-doors a").EachIter() {
			addresses = append(addresses, door.AttrOr("href", ""))
		}
		return strings.Join(addresses, " ")
	}
	const all = "#tables /updown/character /updown/shop /updown/gifts /updown/rankings /updown/practice /news /account#settings"
	if got := doors(); got != all {
		t.Errorf("the doors are %s", got)
	}
	admin.Post("/admin/switches/shop", "on", "false").OK()
	if got := doors(); got != strings.Replace(all, " /updown/shop /updown/gifts", "", 1) {
		t.Errorf("without the shop the doors are %s", got)
	}
	admin.Post("/admin/switches/lobbies", "on", "false").OK()
	if page, event := admin.Get("/updown").Text("#lobbies"), admin.Stream("/updown/events").Await("#lobbies").Text("#lobbies"); page != event {
		t.Errorf("the page says %q, and its stream %q", page, event)
	}
}
