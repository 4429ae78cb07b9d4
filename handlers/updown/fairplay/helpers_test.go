package fairplay_test

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/nickname"
	"parlour/models/updown"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func idOf(t *testing.T, player *sitetest.Browser) string {
	t.Helper()
	var export struct {
		Data struct{ Players []struct{ ID string } }
	}
	must(t, json.Unmarshal([]byte(player.Get("/account/export").OK().Body), &export))
	return export.Data.Players[0].ID
}

func expectAt(t *testing.T, page *sitetest.Page, want string) *sitetest.Page {
	t.Helper()
	if page.Path != want {
		t.Fatalf("led to %s, want %s", page.Path, want)
	}
	return page
}

// table is a running game.
type table struct {
	t       *testing.T
	site    *sitetest.Site
	address string
}

func deal(t *testing.T, site *sitetest.Site, host *sitetest.Browser, others ...*sitetest.Browser) table {
	t.Helper()
	tb := table{t, site, host.Post("/updown/lobbies", "seconds", "30").OK().Path}
	for _, other := range others {
		other.Post(tb.address + "/join").OK()
	}
	host.Post(tb.address + "/start").OK()
	site.Advance(updown.StartingTime)
	host.Await(tb.address, `[data-phase="placing"]`)
	return tb
}

func (tb table) stored() *updown.Table {
	tb.t.Helper()
	stored, err := tb.site.Store.Lobby(tb.t.Context(), path.Base(tb.address))
	must(tb.t, err)
	return stored
}

// play peeks at the deck.
func (tb table) play(player *sitetest.Browser, right bool) *sitetest.Page {
	tb.t.Helper()
	stored := tb.stored()
	next := stored.Game.Recipe.Order()[len(stored.Game.Cards)-1:]
	guess := updown.RightGuess(next[0], next[1])
	if !right {
		guess = updown.Hand[(slices.Index(updown.Hand, guess)+1)%len(updown.Hand)]
	}
	return player.Post(tb.address+"/play", "card", string(guess), "round", stored.Round.Token).OK()
}

// sweep lets a minute pass. A round that was open meanwhile is found too late, and opens again.
func sweep(site *sitetest.Site) { site.Advance(time.Minute) }

// answer reads the English question as a player would.
func answer(page *sitetest.Page) []string {
	fields := []string{"question", page.Attr("[name=question]", "value")}
	for _, label := range page.Find("#challenge label").EachIter() {
		if slices.Contains(nickname.Animals, strings.ToLower(strings.TrimSpace(label.Text()))) {
			fields = append(fields, "word", label.Find("input").AttrOr("value", ""))
		}
	}
	return fields
}

func expectRanked(t *testing.T, viewer *sitetest.Browser, name string, want bool) {
	t.Helper()
	if got := strings.Contains(viewer.Get("/updown/rankings").OK().Text("main"), name); got != want {
		t.Errorf("%s is in the ranking: %t", name, got)
	}
}
