package updown_test

import (
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/handlers/solo"
	"parlour/models/saved/savedtest"
	"parlour/models/shuffle"
	"parlour/models/updown"
	"parlour/models/updown/practice"
)

const menu = "/updown/practice"

// deal starts a game and looks at its deck.
func deal(t *testing.T, site *sitetest.Site, b *sitetest.Browser) (string, []shuffle.Card) {
	t.Helper()
	address := b.Post(menu).OK().Path
	doc, err := site.Store.Document(t.Context(), path.Base(address))
	if err != nil {
		t.Fatal(err)
	}
	game, err := practice.Rules.State(doc)
	if err != nil {
		t.Fatal(err)
	}
	return address, game.Recipe.Order()
}

func TestAGameFromDealToReplay(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser()
	game, deck := deal(t, site, b)
	if page := b.Get(game + "/replay"); page.Path != game || page.Data("card") != deck[0].String() {
		t.Errorf("before the end, the replay is %s with %s", page.Path, page.Data("card"))
	}
	if got, want := b.Get(game).Text(".chances .up small"), strconv.Itoa(4*(14-deck[0].Rank()))+" of 51 cards"; got != want {
		t.Errorf("Up on %s has %q, want %q", deck[0], got, want)
	}
	b.Post(game+"/play", "card", "sideways").Refused("updown.no_such_card")
	site.Browser().Post(game+"/play", "card", "up").Expect(http.StatusNotFound)

	right := updown.RightGuess(deck[0], deck[1])
	page := b.HTMX().Post(game+"/play", "card", string(right), "version", "2").OK()
	if page.Has("header") || page.Data("card") != deck[1].String() || page.Data("my-points") != strconv.Itoa(right.Points(1)) {
		t.Errorf("after a right guess: %s", page.Text("body"))
	}
	b.Post(game+"/play", "card", string(right), "version", "2").Refused("saved.stale")
	site.Restart()
	b.Get(menu).Attr(`#games a[href="`+game+`"]`, "href")

	wrong := updown.Even
	if updown.RightGuess(deck[1], deck[2]) == wrong {
		wrong = updown.Up
	}
	page = b.Post(game+"/play", "card", string(wrong)).OK()
	if page.Has("#hand") || page.Data("my-points") != strconv.Itoa(right.Points(1)+updown.WrongPoints) {
		t.Errorf("after a wrong guess: %s", page.Text("main"))
	}
	b.Post(game+"/play", "card", "up").Refused("practice.over")
	replay := b.Get(menu).Attr("#games a", "href")
	if steps := b.Get(replay).OK().Find(".steps > li").Length(); steps != 2 {
		t.Errorf("the replay has %d steps", steps)
	}
	site.Browser().Get(replay).Expect(http.StatusNotFound)
}

func TestBeatingTheDeckCountsForNoRecord(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser()
	game, deck := deal(t, site, b)
	for i := 1; i < updown.MaxCards; i++ {
		b.HTMX().Post(game+"/play", "card", string(updown.RightGuess(deck[i-1], deck[i]))).OK()
	}
	if status := b.Get(game).Text("#status"); !strings.Contains(status, "whole deck") {
		t.Errorf("the end says %q", status)
	}
	if b.Get("/updown").Has(".figures") {
		t.Error("practice went into the player's record")
	}
}

func TestARepeatedDealGetsTheSameCardsAnywhere(t *testing.T) {
	var decks [2][]shuffle.Card
	for i := range decks {
		site := sitetest.New(t)
		_, decks[i] = deal(t, site, site.Browser().With(solo.MoveHeader, savedtest.ID(1)))
	}
	if !slices.Equal(decks[0], decks[1]) {
		t.Errorf("dealt %v and %v", decks[0], decks[1])
	}
}
