package cotuong_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
)

// timed seats two players, who each make their first move.
func timed(red, black *sitetest.Browser, fields ...string) (game string) {
	game = start(red, append(fields, "opponent", "link")...)
	black.Post(game + "/join").OK()
	play(red, game, "h2e2")
	play(black, game, "h9g7")
	return game
}

func TestClocksChargeThoughtButNotTheWayThereNorARestart(t *testing.T) {
	site := sitetest.New(t)
	red, black := site.Browser(), site.Browser()
	red.Post("/cotuong/games", "opponent", "link", "seconds", "14").Expect(http.StatusUnprocessableEntity)
	game := timed(red, black, "seconds", "60", "increment", "2")
	site.Advance(10 * time.Second)
	expect(t, "Red's clock", red.With("Parlour-Thought", "9000").Post(game+"/moves", "move", "h0g2").OK().Data("clock-red"), "53000")
	site.Advance(10 * time.Second)
	expect(t, "after a false word", black.With("Parlour-Thought", "1").Post(game+"/moves", "move", "i9h9").OK().Data("clock-black"), "54000")
	site.Stop()
	site.Advance(time.Hour)
	site.Start()
	expect(t, "after a restart", red.Get(game).Data("clock-red"), "53000")
	site.TimeUp(t, game)
	page := site.Browser().Get(game).OK()
	expect(t, "the end", page.Data("status")+" "+page.Data("result")+" "+page.Data("clock-red"), "timeout black 0")
}

func TestNobodyStallsAGameForEver(t *testing.T) {
	site := sitetest.New(t)
	red, black := site.Browser(), site.Browser()
	for wait, fields := range map[time.Duration][]string{3 * 24 * time.Hour: {"days", "3"}, 14 * 24 * time.Hour: nil} {
		game := timed(red, black, fields...)
		expect(t, "the time for a move", site.Table(t, game).Deadline.Sub(site.Now()), wait)
		site.TimeUp(t, game)
		expect(t, "the status", red.Get(game).Data("status"), "timeout")
	}
	game := start(red, "opponent", "link", "clock", "300+3")
	black.Post(game + "/join").OK()
	site.TimeUp(t, game)
	expect(t, "without a first move", red.Get(game).Data("status"), "aborted")
}

func TestDrawsAndAborts(t *testing.T) {
	site := sitetest.New(t)
	red, black := site.Browser(), site.Browser()
	game := timed(red, black)
	red.Post(game + "/abort").Refused("cotuong.abort.too_late")
	black.Post(game+"/draw", "accept", "yes").Refused("cotuong.draw.no_offer")
	red.Post(game + "/draw").OK()
	black.Post(game+"/draw", "accept", "no").OK()
	red.Post(game + "/draw").Refused("cotuong.draw.too_soon")
	black.Post(game + "/draw").OK()
	expect(t, "the offer shows", red.Get(game).Has("#sheet-draw"), true)
	page := red.Post(game+"/draw", "accept", "yes").OK()
	expect(t, "the end", page.Data("result")+" "+page.Data("score"), "draw 0.5")

	game = red.Post(game + "/rematch").OK().Path
	black.Post(game + "/join").OK()
	play(black, game, "h2e2")
	expect(t, "the rematch", red.Post(game+"/abort").OK().Data("result"), "void")
}

func TestARatedGameFromTheLobbyToTheProfile(t *testing.T) {
	site := sitetest.New(t)
	lan, minh, stranger := site.SignedUp("Lan"), site.SignedUp("Minh"), site.Browser()
	lobby := stranger.Stream("/cotuong/lobby/events")
	waiting := lan.Post("/cotuong/lobby", "clock", "300+3", "rated", "yes").OK()
	game := waiting.Path
	expect(t, "a bot is offered", waiting.Has("#bot-instead"), true)
	expect(t, "the challenge", lobby.Await("#challenges li").Text("[data-rating]"), "1500?")
	expect(t, "a second tap", lan.Post("/cotuong/lobby", "clock", "300+3", "rated", "yes").Path, game)
	expect(t, "another clock pairs", stranger.Post("/cotuong/lobby", "clock", "1d").Path == game, false)
	expect(t, "the same clock", minh.Post("/cotuong/lobby", "clock", "300+3", "rated", "yes").OK().Path, game)
	red, black := lan, minh
	if site.Table(t, game).Seats[0].Nickname.Chosen() == "Minh" {
		red, black = minh, lan
	}
	play(red, game, "h2e2")
	play(black, game, "h9g7")
	red.Post(game + "/undo").Expect(http.StatusUnprocessableEntity)

	fen := red.Get(game).Data("fen")
	copied, editor := start(red, "fen", fen), "/cotuong/editor?fen="+url.QueryEscape(fen)
	red.Get(copied + "?hint=1").Refused("cotuong.rated.no_help")
	red.Get(editor).Refused("cotuong.rated.no_help")
	stranger.Get(editor).OK()
	black.Post(game + "/resign").OK()
	red.Get(copied + "?hint=1").OK()

	private := timed(red, black)
	profile := red.Get("/cotuong").Attr("#to-profile", "href")
	page := stranger.Get(profile).OK()
	expect(t, "the winner's rating", page.Data("rating"), "1662")
	expect(t, "a stranger sees the private game", page.Has(`[href="`+private+`"]`), false)
	expect(t, "games in their own download", strings.Count(red.Get(profile+"/record").OK().Body, "[Game "), 2)
	stranger.Get("/cotuong/players/nobody").Expect(http.StatusNotFound)
}
