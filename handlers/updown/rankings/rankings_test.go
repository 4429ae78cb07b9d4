package rankings_test

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/table"
	"parlour/models/updown"
)

const (
	points    = "/updown/rankings"
	top       = points + "/top"
	streaks   = points + "/streaks"
	countries = points + "/clans/country"
	platforms = points + "/clans/platform"
	vips      = points + "/clans/vip"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func idOf(t *testing.T, site *sitetest.Site, name string) string {
	t.Helper()
	found, err := site.Store.AccountNamed(t.Context(), name)
	must(t, err)
	return found.Player
}

// life wins ten points so many times in a row.
func life(player string, wins int) updown.Life {
	return updown.Life{Player: table.Player{ID: player}, Turns: slices.Repeat([]updown.Turn{{Guess: updown.Up, Points: 10}}, wins)}
}

// finish ends a game with these lives at a table of its own.
func finish(t *testing.T, site *sitetest.Site, lives ...updown.Life) {
	t.Helper()
	must(t, site.Store.Play(t.Context(), updown.Game{ID: ids.New(), Lives: lives}, site.Now()))
}

func expect(t *testing.T, page *sitetest.Page, attribute, want string) {
	t.Helper()
	if got := strings.Join(page.All("data-"+attribute), " "); got != want {
		t.Errorf("%s has %s %q, want %q", page.Path, attribute, got, want)
	}
}

func span(first, last int) string {
	var places []string
	for place := first; place <= last; place++ {
		places = append(places, fmt.Sprint(place))
	}
	return strings.Join(places, " ")
}

func TestAPlayerSeesFiftyOnEachSideAndTheTopHundred(t *testing.T) {
	site := sitetest.New(t)
	linh := site.SignedUp("Linh")
	expect(t, linh.Get(points).OK(), "unlisted", "new")
	var lives []updown.Life
	for i := range 110 {
		player := fmt.Sprint("Player", i)
		must(t, site.Store.CreateAccount(t.Context(), &account.Account{Player: player, Name: account.Name(player), Created: site.Now()}))
		lives = append(lives, life(player, 1+i%2*2))
	}
	finish(t, site, lives...)
	finish(t, site, life(idOf(t, site, "Linh"), 3))

	page := linh.Get(points).OK()
	expect(t, page, "place", span(6, 106))
	if got := page.Text(".ranks-own p"); got != "Place 56 of 111 1 more point and you move up." {
		t.Errorf("got %q", got)
	}
	for _, address := range []string{points, top, streaks} {
		page := linh.Get(address).OK()
		if own := "li[aria-current=true]"; page.Text(own+" bdi") != "Linh" || page.Attr(own, "data-place") != "56" {
			t.Errorf("%s marks %q", address, page.Text(own))
		}
	}
	expect(t, linh.Get(streaks), "place", span(1, 100))
	expect(t, site.Browser().Get(points).OK(), "place", span(1, 100))
}

func TestAGuestsPointsEnterTheRankingAtSignUp(t *testing.T) {
	site := sitetest.New(t)
	guest := site.Browser()
	expect(t, guest.Get(streaks).OK(), "unlisted", "guest")
	guest.Post(countries, "clan", "CH").Refused("rankings.needs_account")
	lobby, err := site.Store.Lobby(t.Context(), path.Base(guest.Post("/updown/lobbies").OK().Path))
	must(t, err)
	finish(t, site, life(lobby.Players()[0].ID, 2))

	page := guest.Get(points).OK()
	expect(t, page, "would-be", "1")
	expect(t, page, "score", "")
	guest.SignUp("Linh").OK()
	expect(t, guest.Get(points), "score", "20")
	expect(t, guest.Get(streaks), "score", "2")
}

func TestPointsStayWithTheClanThatWasBacked(t *testing.T) {
	site := sitetest.New(t)
	linh := site.SignedUp("Linh")
	id := idOf(t, site, "Linh")
	finish(t, site, life(id, 4))
	expect(t, linh.Post(countries, "clan", " ch ").OK(), "backed", "CH")
	linh.Post(platforms, "clan", "twitch").OK()
	finish(t, site, life(id, 1))
	linh.Post(countries, "clan", "VN").OK()
	finish(t, site, life(id, 2))
	for _, wrong := range []string{"twitch", "SU", "EU", "<b>"} {
		expect(t, linh.Post(countries, "clan", wrong).Refused("rankings.no_such_clan"), "backed", "VN")
	}
	page := linh.Get(countries + "?lang=de")
	expect(t, page, "clan", "VN CH")
	expect(t, page, "score", "20 10")
	expect(t, page, "share", "20")
	if page.Text("[data-clan=CH] bdi") != "Schweiz" || page.Text("option[value=MK]") != "Nordmazedonien" || strings.Contains(page.Text("select"), "ß") {
		t.Errorf("the names are %s", page.Text("select"))
	}
	page = linh.Post(platforms, "clan", "").OK()
	expect(t, page, "backed", "")
	expect(t, page, "score", "30")
	linh.Get(points + "/clans/planet").Expect(http.StatusNotFound)
}

func TestAHiddenPlayerLeavesEveryListAndComesBack(t *testing.T) {
	site := sitetest.New(t)
	linh, visitor := site.SignedUp("Linh"), site.Browser()
	id := idOf(t, site, "Linh")
	_, err := site.Store.NameVIP(t.Context(), id)
	must(t, err)
	vip := linh.Get(vips).Attr("option:last-child", "value")
	linh.Post(vips, "clan", vip).OK()
	linh.Post(countries, "clan", "CH").OK()
	finish(t, site, life(id, 1))

	must(t, site.Store.HideFromRankings(t.Context(), id, true))
	for _, address := range []string{points, streaks, countries, vips} {
		expect(t, visitor.Get(address).OK(), "place", "")
		expect(t, linh.Get(address).OK(), "unlisted", "hidden")
	}
	linh.Post(vips, "clan", vip).Refused("rankings.no_such_clan")
	must(t, site.Store.HideFromRankings(t.Context(), id, false))
	for _, address := range []string{points, countries, vips} {
		expect(t, visitor.Get(address), "score", "10")
	}
}

func TestADatabaseThatIsGoneIsNoEmptyRanking(t *testing.T) {
	site := sitetest.New(t)
	visitor := site.Browser()
	must(t, site.Store.Close())
	for _, address := range []string{points, top, streaks, countries} {
		visitor.Get(address).Expect(http.StatusInternalServerError)
	}
	visitor.Post(countries, "clan", "CH").Expect(http.StatusInternalServerError)
}
