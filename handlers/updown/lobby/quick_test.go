package lobby_test

import (
	"path"
	"testing"

	"parlour/handlers/sitetest"
)

func quick(player *sitetest.Browser, from string) string {
	return player.Post("/updown/quick", "from", path.Base(from)).OK().Path
}

func TestQuickPlayStartsAtOnceAndGathersPlayers(t *testing.T) {
	site := sitetest.New(t)
	first := site.Browser()
	page := first.Post("/updown/quick").OK()
	expectData(t, page, "phase", "starting")
	if again, other := quick(first, ""), quick(site.Browser(), ""); again != page.Path || other != page.Path {
		t.Errorf("from %s, a second tap led to %s and a second player to %s", page.Path, again, other)
	}
}

func TestQuickPlayPassesOver(t *testing.T) {
	site := sitetest.New(t)
	unsuitable := map[string]string{
		playing(t, site, 1).address:                                       "a table by link",
		gather(t, site, 1, "visibility", "public").address:                "a table that has not started",
		playing(t, site, 2, "visibility", "public", "seats", "2").address: "a full table",
	}
	player := site.Browser()
	if what := unsuitable[quick(player, "")]; what != "" {
		t.Errorf("it chose %s", what)
	}
	host := site.Browser()
	if own := host.Post("/updown/lobbies").Path; quick(host, "") != own {
		t.Error("a host who waits for friends lost the table")
	}
}

func TestNewTableIsOneWhereThePlayerCanPlay(t *testing.T) {
	p := playing(t, sitetest.New(t), 2, "visibility", "public")
	p.playRight(0)
	out := p.playWrong(1)
	second := p.players[1].Post("/updown/quick", "from", out.Attr("[name=from]", "value")).OK().Path
	if second == p.address || len(p.stored().Players()) != 1 {
		t.Fatal("the player is still at the old table")
	}
	if third := quick(p.players[1], second); third == p.address || third == second {
		t.Error("the player was sent back to a game that they are out of")
	}
}
