package cotuong_test

import (
	"testing"

	"parlour/handlers/sitetest"
)

func TestGameByLink(t *testing.T) {
	site := sitetest.New(t)
	host, friend := site.Browser(), site.Browser()
	game := start(host, "opponent", "link")
	invitation := host.Get(game).OK()
	expect(t, "invitation", invitation.Has("#sheet-invite .qr"), true)
	expect(t, "kept for offline", invitation.Header.Get("Parlour-Keep"), "")
	stream := host.Stream(invitation.Attr("#stream", "hx-sse:connect"))

	friend.Post(game+"/moves", "move", "h2e2").Refused("table.not_seated")
	friend.Post(friend.Get(game).OK().Attr("#sheet-join form", "action")).OK()
	expect(t, "still inviting", stream.Next().Has("#sheet-invite"), false)
	expect(t, "a watcher may move", marked(site.Browser().Get(game).OK(), "own"), "")
	site.Browser().Post(game + "/join").Refused("table.full")

	friend.Post(game+"/moves", "move", "h9g7").Refused("cotuong.not_your_turn")
	expect(t, "culprit", marked(host.Post(game+"/moves", "move", "b0d1").Refused("cotuong.horse_leg"), "culprit"), "c0")
	expect(t, "movable out of turn", marked(play(host, game, "h2e2"), "own"), "")
	host.Get(game + "?hint=1").Refused("cotuong.link.no_hints")
	host.Get(game + "/review").Refused("cotuong.review.too_soon")
	play(friend, game, "h9g7")
	stream.Await(`[data-wxf="H8+7"]`)

	for _, answer := range [][2]string{{"yes", "C2=5"}, {"no", "C2=5 H8+7"}} {
		if answer[0] == "no" {
			play(friend, game, "h9g7")
		}
		expect(t, "asking alone", moves(friend.Post(game+"/undo").OK()), "C2=5 H8+7")
		stream.Await("#sheet-takeback")
		friend.Post(game+"/takeback", "grant", "yes").Refused("cotuong.no_takeback")
		expect(t, answer[0], moves(host.Post(game+"/takeback", "grant", answer[0]).OK()), answer[1])
	}
	expectText(t, friend.Get(game), "#notes", "Your opponent lets the move stand.")

	site.Restart()
	expect(t, "the friend's view", friend.Post(game+"/flip").OK().Attr(".point", "id"), "point-a9")
	expect(t, "the host's view", host.Get(game).Attr(".point", "id"), "point-a9")
	host.Post(game + "/rematch").Refused("table.still_playing")
	expect(t, "result", host.Post(game+"/resign").OK().Data("result"), "black")
	next := host.Post(game + "/rematch").OK().Path
	expectText(t, friend.Get(game), "#rematch", "Join the next game")
	expect(t, "one rematch", friend.Post(game+"/rematch").OK().Path, next)
	expect(t, "sides exchanged", moves(play(friend, next, "b2e2")), "C8=5")
	expect(t, "listed", friend.Get("/cotuong").Find(".games li").Length(), 2)
}

func TestAnInvitation(t *testing.T) {
	site := sitetest.New(t)
	host, friend := site.Browser(), site.Browser()
	game := start(host, "opponent", "link", "notation", "vi")
	expect(t, "can be resigned", host.Get(game).Has("#resign"), false)
	expect(t, "is resumed", host.Post("/cotuong/games", "resume", "1").OK().Path == game, false)

	friend.Post(game + "/join").OK()
	play(host, game, "P2-5")
	stream := host.Stream(host.Get(game).Attr("#stream", "hx-sse:connect"))
	friend.Post(game + "/flip").OK()
	play(friend, game, "P8-5")
	expect(t, "the first event after the friend's flip and move", moves(stream.Await("#game")), "C2=5 C8=5")
}

func TestUndoWhileTheBotIsThinking(t *testing.T) {
	player := sitetest.New(t).Browser()
	game := start(player, "opponent", "1")
	thinking := player.HTMX().Post(game+"/moves", "move", "h2e2").OK()
	player.HTMX().Post(game + "/reply").OK()
	version := thinking.Find(`form[action$="/undo"] [name=version]`).AttrOr("value", "")
	expect(t, "moves left", moves(player.Post(game+"/undo", "version", version).OK()), "")
}
