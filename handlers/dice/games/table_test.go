package games_test

import (
	"net/http"
	"regexp"
	"slices"
	"testing"

	"parlour/handlers/sitetest"
)

// yahtzeeTurn rolls once and fills the first box that takes the dice.
func yahtzeeTurn(player *sitetest.Browser, at string) *sitetest.Page {
	return player.Post(at+"/play", "box", player.Post(at+"/play", "do", "roll").OK().Attr("button[name=box]", "value")).OK()
}

func TestYahtzeeAtATableFromTheFirstRollToTheRematch(t *testing.T) {
	site := sitetest.New(t)
	ann, bob, watcher := site.Browser(), site.Browser(), site.Browser()
	at := ann.Post("/yahtzee", "table", "1", "players", "2", "name", "Ann").OK().Path
	ann.Post(at+"/play", "do", "roll").Refused("table.not_running")
	code := bob.Post(at + "/join").OK().Data("code")
	watching := watcher.Stream(at + "/events")
	bob.Post(at+"/play", "do", "roll").Refused("table.not_your_turn")
	ann.Post(at+"/play", "do", "roll", "version", "1").OK()
	ann.Post(at+"/play", "do", "roll", "version", "1").Refused("saved.stale")
	ann.Post(at+"/play", "do", "hint").Refused("dicegame.only_alone")
	ann.Post(at+"/play", "do", "hold", "hold", "2").OK()
	sitetest.Equal(t, "a watcher can play", watching.Await(`[name=hold][value="2"][checked][disabled]`).Has("#yz-play button"), false)
	sitetest.Equal(t, "an early review", ann.Get(at+"/review").Path, at)
	for range 13 {
		yahtzeeTurn(ann, at)
		yahtzeeTurn(bob, at)
	}
	sitetest.Equal(t, "players ranked by skill", watcher.Get(at+"/review").OK().Find("#by-skill li").Length(), 2)
	sitetest.Equal(t, "rolls in the replay", watcher.Get(at+"/replay?move=2").OK().Find(".die-thrown").Length(), 5)

	next := ann.Post(at + "/rematch").OK()
	sitetest.Equal(t, "before both are ready", next.Data("stage"), "waiting")
	sitetest.Equal(t, "the old code leads to", watcher.Get("/join?code="+code).Path, next.Path)
	next = bob.Post(at + "/rematch").OK()
	sitetest.Equal(t, "when both are", next.Data("stage"), "playing")
	sitetest.Equal(t, "the host's name", next.Text(`[data-seat="0"] bdi`), "Ann")
	sitetest.Equal(t, "the running score", slices.Contains(next.All("data-score"), "1"), true)
}

func TestTheComputerPlaysForWhoeverIsTooSlowUntilTheyAreBack(t *testing.T) {
	site := sitetest.New(t)
	ann := site.Browser()
	at := ann.Post("/decathlon", "table", "1", "players", "3", "seconds", "30").OK().Path
	ann.Post(at+"/seats", "computer", "4").Expect(http.StatusUnprocessableEntity)
	sitetest.Equal(t, "the new seat", ann.Post(at+"/seats", "computer", "3").OK().Text(`[data-seat="1"] bdi`), "Computer (coach)")
	ann.Post(at + "/start").OK()
	for !site.Table(t, at).Seats[0].Unattended() {
		site.TimeUp(t, at)
	}
	ann.Post(at + "/join").OK()
	for site.Table(t, at).Turn.Player == "" {
		site.TimeUp(t, at)
	}
	sitetest.Equal(t, "the time for her move", ann.Get(at).Attr(".own .clock", "data-ms"), 30_000)
	ann.Post(at + "/leave").OK()
	ann.Get(at).Expect(http.StatusNotFound)
}

func TestASecretRollReachesOnlyItsRollerAndTheHost(t *testing.T) {
	site := sitetest.New(t)
	host, rogue, bard, watcher := site.Browser(), site.Browser(), site.Browser(), site.Browser()
	at := host.Post("/dice/trays").OK().Path
	watcher.Post(at+"/rolls", "q", "d6").Refused("table.not_seated")
	rogue.Post("/dice/slots", "name", "Dagger", "dice", "d4+3").OK()
	saved := rogue.Post(at+"/join", "name", "Rogue").OK().Attr(".dice-own", "value")
	bard.Post(at + "/join").OK()
	streams := []*sitetest.Stream{bard.Stream(at + "/events"), watcher.Stream(at + "/events")}
	rogue.Post(at+"/rolls", "q", "d6+77000", "label", "Pickpocket", "secret", "yes").OK()
	for range 2 { // as a service worker repeats a request
		rogue.With("Parlour-Move", "aaaaaaaaaaaaaaaa").Post(at+"/rolls", "saved", saved).OK()
	}
	secret := regexp.MustCompile(`Pickpocket|77,?00\d`)
	for _, stream := range streams {
		sitetest.Equal(t, "the open roll", stream.Await("#roll-2").Find("#roll-2 bdi").Text(), "RogueDagger")
		sitetest.Equal(t, "a stream has", secret.FindString(stream.Received), "")
	}
	for browser, sees := range map[*sitetest.Browser]bool{host: true, rogue: true, bard: false, watcher: false} {
		sitetest.Equal(t, "the log's length", browser.Get(at).Find("#tray-log li").Length(), 2)
		sitetest.Equal(t, "sees the secret", secret.MatchString(browser.Get(at+"?before=2").OK().Text("#tray-log")), sees)
	}
	host.Post(at + "/leave").OK()
	bard.Post(at+"/rolls", "q", "2d").Expect(http.StatusUnprocessableEntity)
	sitetest.Equal(t, "later the others see it", secret.MatchString(bard.Get(at).Text("#tray-log")), false)
}
