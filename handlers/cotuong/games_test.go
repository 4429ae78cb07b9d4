package cotuong_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/engine"
)

const mateInOne = "3k5/9/R8/9/9/9/9/9/9/4K4 w" // by a7d7

func start(b *sitetest.Browser, fields ...string) string {
	return b.Post("/cotuong/games", fields...).OK().Path
}

func play(b *sitetest.Browser, game, moves string) (page *sitetest.Page) {
	for move := range strings.FieldsSeq(moves) {
		page = b.Post(game+"/moves", "move", move).OK()
	}
	return page
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectText(t *testing.T, page *sitetest.Page, selector, want string) {
	t.Helper()
	if got := page.Text(selector); !strings.Contains(got, want) {
		t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

func moves(page *sitetest.Page) string { return strings.Join(page.All("data-wxf"), " ") }

func marked(page *sitetest.Page, mark string) string {
	var points []string
	for _, point := range page.Find(".point." + mark).EachIter() {
		points = append(points, strings.TrimPrefix(point.AttrOr("id", ""), "point-"))
	}
	slices.Sort(points)
	return strings.Join(points, " ")
}

func TestBoardBringsItsLegalMovesAndNames(t *testing.T) {
	b := sitetest.New(t).Browser()
	page := b.Get(start(b)).OK()
	expect(t, "position", page.Data("fen"), board.StartFEN)
	expect(t, "legal moves", len(strings.Fields(strings.Join(page.All("data-targets"), " "))), 44)
	expect(t, "leg", page.Attr("#point-b0", "data-blocks"), "c0")
	expect(t, "label", page.Attr("#point-a6", "aria-label"), "Binh (Soldier), Đen (Black), a6")
	expect(t, "result", page.Has("[data-result]"), false)
}

func TestHistory(t *testing.T) {
	b := sitetest.New(t).Browser()
	game := start(b, "notation", "vi")
	b.Post(game + "/undo").Refused("cotuong.no_undo")
	page := play(b, game, "P2-5 h9g7 e2e6")
	expect(t, "WXF", moves(page), "C2=5 H8+7 C5+4")
	expectText(t, page, "#score", "P2-5")
	expect(t, "the cannon's element", page.Attr("#piece-h2", "data-square"), "e6")

	past := b.Get(page.Attr("[data-wxf]", "href")).OK()
	expect(t, "last move", marked(past, "left")+" "+marked(past, "arrived"), "h2 e2")
	expect(t, "movable in the past", marked(past, "own"), "")
	expect(t, "before the start", b.Get(game+"?ply=-4").OK().Data("fen"), board.StartFEN)

	expect(t, "undone", moves(b.Post(game+"/undo").OK()), "C2=5 H8+7")
	expect(t, "redone", b.Post(game+"/redo").OK().Data("fen"), page.Data("fen"))
	stale := b.Post(game+"/moves", "move", "g7e6", "version", page.Data("version")).Refused("saved.stale")
	expect(t, "a stale move is called illegal", stale.Has("#sheet-why"), false)

	expect(t, "resigned", b.Post(game+"/resign").OK().Data("result"), "red")
	b.Post(game+"/moves", "move", "g7e6").Refused("cotuong.over")
	again := b.Post(game + "/rematch").OK()
	expect(t, "the rematch is a new game", again.Path != game && again.Data("fen") == board.StartFEN, true)
}

func TestScriptsOffSelectsConfirmsAndMoves(t *testing.T) {
	b := sitetest.New(t).Browser()
	game := start(b)
	b.Post(game+"/settings", "confirm", "yes").OK()
	page := b.Get(game + "?select=" + b.Get(game).Attr("#point-h0[form=pick]", "value")).OK()
	expect(t, "targets", marked(page, "target"), "g2 i2")
	expect(t, "blocked", marked(page, "blocked"), "g0")
	expect(t, "an illegal try", page.Attr("#point-f1[form=step]", "value"), "h0f1")
	page = b.Get(game + "?select=" + page.Attr("#point-g2[form=pick]", "value")).OK()
	expect(t, "played", moves(play(b, game, page.Attr("#confirm:not([hidden]) button", "value"))), "H2+3")
	expect(t, "the other side's piece", marked(b.Get(game+"?select=a0").OK(), "selected"), "")
}

func TestBotsReply(t *testing.T) {
	b := sitetest.New(t).Browser()
	for level := range int(engine.TopLevel) + 1 {
		game := start(b, "opponent", strconv.Itoa(level))
		expect(t, "plies with scripts off", len(play(b, game, "h2e2").All("data-wxf")), 2)
	}
	game := start(b, "opponent", "bot", "level", "0")
	own := play(b.HTMX(), game, "h2e2")
	expect(t, "the player's move alone", moves(own), "C2=5")
	b.Post(game+"/moves", "move", "h9g7").Refused("cotuong.bot_turn")
	for _, version := range []string{own.Data("version"), own.Data("version"), ""} {
		reply := b.HTMX().Post(own.Attr(".reply", "action"), "version", version).OK()
		expect(t, "plies", len(reply.All("data-wxf")), 2)
		expect(t, "asks again", reply.Has(".reply"), false)
	}
	expect(t, "undo takes both", moves(b.Post(game+"/undo").OK()), "")

	black := b.Get(start(b, "opponent", "1", "side", "black"))
	expect(t, "the bot opens", len(black.All("data-wxf")), 1)
	expect(t, "top left", black.Attr(".point", "id"), "point-i0")
}

func TestBadSetupIsNamedAndKept(t *testing.T) {
	b := sitetest.New(t).Browser()
	for _, tt := range [][3]string{
		{"opponent", "99", "cotuong.menu.no_opponent"},
		{"side", "blue", "cotuong.menu.one_of"},
		{"notation", "<b>", "cotuong.menu.one_of"},
	} {
		page := b.Post("/cotuong/games", tt[0], tt[1], "fen", mateInOne).Refused(tt[2])
		expect(t, "pasted text", page.Text("#fen"), mateInOne)
	}
	expectText(t, b.Post("/cotuong/games", "fen", "3k5/9/9/9/9/9/9/9/9/A3K4 w").Refused("cotuong.position_misplaced"), "#refusal", "Sĩ (Advisor) of Đỏ (Red) on a0")
	expectText(t, b.Post("/cotuong/games", "fen", "1. h2e2 h9g7 2. b0d1").Refused("cotuong.record_move"), "#refusal", "Move 2")
	expect(t, "games made", b.Get("/cotuong").OK().Has(".games"), false)
}

func TestRecordsGoOutAndComeBack(t *testing.T) {
	b := sitetest.New(t).Browser()
	game := start(b)
	want := moves(play(b, game, "h2e2 h9g7 h0g2 i9h9"))
	for notation, move := range map[string]string{"wxf": "C2=5", "vi": "P2-5", "iccs": "h2"} {
		record := b.Get(game + "/record?notation=" + notation).OK().Body
		expect(t, "in "+notation, strings.Contains(strings.ToLower(record), strings.ToLower(move)), true)
		expect(t, "read back", moves(b.Get(start(b, "fen", record))), want)
	}
	b.Get(game + "/record?notation=x").Refused("cotuong.menu.one_of")
}

func TestSettingsPassToTheNextGame(t *testing.T) {
	b := sitetest.New(t).Browser()
	game := start(b, "resume", "1")
	b.Post(game+"/settings", "faces", "gold").Refused("cotuong.menu.one_of")
	b.Post(game+"/settings", "faces", "names", "notation", "vi").OK()
	expect(t, "turned", b.Post(game+"/flip").OK().Attr(".point", "id"), "point-i0")
	expect(t, "resumed", start(b, "resume", "1"), game)
	b.Post(game + "/resign").OK()

	next := b.Get(start(b, "resume", "1"))
	expect(t, "faces", next.Text("#piece-b0"), "Mã")
	expect(t, "notation", next.Attr("[name=notation][checked]", "value"), "vi")
	expect(t, "upright", next.Attr(".point", "id"), "point-a9")
	expect(t, "listed", b.Get("/cotuong").OK().Find(".games li").Length(), 2)
}

func TestStrangersFindNothing(t *testing.T) {
	site := sitetest.New(t)
	game, stranger := start(site.Browser()), site.Browser()
	for _, address := range []string{game, game + "/record", game + "/review", "/cotuong/games/x"} {
		stranger.Get(address).Expect(http.StatusNotFound)
	}
	stranger.Stream(game + "/events").AwaitEnd()
	for action := range strings.FieldsSeq("moves reply undo redo resign rematch flip settings join takeback") {
		stranger.Post(game+"/"+action, "move", "h2e2").Expect(http.StatusNotFound)
	}
}
