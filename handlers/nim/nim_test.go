package nim_test

import (
	"net/http"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/nim"
	"parlour/handlers/pack/packtest"
	"parlour/handlers/room"
	"parlour/handlers/rooms"
	"parlour/handlers/sitetest"
)

var withNim = rooms.Settings{More: []func(room.Deps) room.Room{nim.Room}}

func newSite(t *testing.T) *sitetest.Site {
	return sitetest.New(t, func(config *handlers.Config) { config.Settings = withNim })
}

func TestTheComputerCanBeBeaten(t *testing.T) {
	player := newSite(t).Browser()
	game := player.Post(player.Get(player.Get("/").Attr(".room-nim a", "href")).Attr("main form", "action")).OK().Path
	player.Post(game+"/play", "take", "4").Refused("input.out_of_range")
	player.Post(game+"/play", "take", "1").OK()
	for range 5 {
		player.Post(game+"/play", "take", "3").OK()
	}
	if page := player.Post(game+"/play", "take", "1").Refused("nim.cannot_take"); page.Text("#game [role=status]") != "You win!" {
		t.Error(page.Text("main"))
	}
}

func TestAGamePlayedOfflineReachesTheServer(t *testing.T) {
	device := packtest.New(t, withNim)
	const id = "aaaaaaaaaaaaaaaa"
	device.Ask(http.StatusSeeOther, "POST", "/nim", id, "")
	device.Ask(http.StatusSeeOther, "POST", "/nim/"+id+"/play", "", "take=2")

	player := newSite(t).Browser()
	player.Sync(device.Documents[id])
	if left := player.Get("/nim/" + id).OK().Data("left"); left != "16" {
		t.Errorf("%s are left", left)
	}
}

func TestTwoPlayAtATableWhileAThirdWatches(t *testing.T) {
	site := newSite(t)
	host, friend := site.Browser(), site.Browser()
	table := host.Post("/nim/tables").OK().Path
	watching := site.Browser().Stream(table + "/events")
	host.Post(table+"/play", "take", "1").Refused("table.not_running")
	friend.Post(table + "/join").OK()
	friend.Post(table+"/play", "take", "1").Refused("table.not_your_turn")
	host.Post(table+"/play", "take", "2").OK()
	watching.Await(`[data-left="19"]`)

	site.Restart()
	site.Advance(time.Minute)
	host.Await(table, `[data-left="18"]`)
	for range 3 {
		host.Post(table+"/play", "take", "3").OK()
		friend.Post(table+"/play", "take", "3").OK()
	}
	if page := friend.Get(table); page.Data("stage") != "over" || page.Text("#table > [role=status]") != "You win!" {
		t.Error(page.Text("main"))
	}
}
