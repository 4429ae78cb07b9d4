package lobby_test

import (
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/updown"
)

func TestCreate(t *testing.T) {
	site := sitetest.New(t)
	for form, want := range map[string]updown.Settings{
		"":                                 {Seats: 8, Seconds: 10},
		"seats=&seconds=&name=+":           {Seats: 8, Seconds: 10},
		"seats=+2&seconds=30&name=+Our+4b": {Seats: 2, Seconds: 30, Name: "Our 4b"},
		"visibility=public&name=Rude":      {Seats: 8, Seconds: 10, Public: true},
	} {
		fields, _ := url.ParseQuery(form)
		page := site.Browser().PostForm("/updown/lobbies", fields).OK()
		expectData(t, page, "phase", "waiting")
		if table, err := site.Store.Lobby(t.Context(), path.Base(page.Path)); err != nil || table.Settings() != want {
			t.Errorf("%q gave %+v, %v; want %+v", form, table, err, want)
		}
	}
}

func TestRefusedSettingsAreKept(t *testing.T) {
	visitor := sitetest.New(t).Browser()
	for _, tt := range [][2]string{
		{"seats", "1"}, {"seats", "13"}, {"seats", "many"}, {"seconds", "4"}, {"seconds", "31"}, {"name", strings.Repeat("é", 41)},
	} {
		form := url.Values{"name": {"Attic"}, "seats": {"3"}, "seconds": {"7"}}
		form.Set(tt[0], tt[1])
		page := visitor.PostForm("/updown/lobbies", form).Expect(http.StatusUnprocessableEntity)
		if page.Find("[role=alert][data-refusal]").Length() != 1 || page.Attr("[aria-invalid=true]", "name") != tt[0] || page.Has("details:not([open]) #refusal") {
			t.Errorf("%v: the refusal is not shown at its field", tt)
		}
		for field := range form {
			if got := page.Attr("input[name="+field+"]", "value"); got != form.Get(field) {
				t.Errorf("%v: %s became %q", tt, field, got)
			}
		}
	}
	visitor.Post("/updown/lobbies", "visibility", "secret").Refused("updown.bad_visibility")
}

func TestNameStaysText(t *testing.T) {
	const name = `<i id="x">{{count}}</i> & 'co'`
	host := sitetest.New(t).Browser()
	host.Unchecked = true
	page := host.Post("/updown/lobbies", "name", name).OK()
	for _, page := range []*sitetest.Page{page, host.Stream(page.Path + "/events").Next()} {
		if page.Has("#x") || !strings.Contains(page.Text("body"), name) {
			t.Errorf("%s shows %s", page.Path, page.Text("body"))
		}
	}
}

func TestMenuListsPublicTablesLive(t *testing.T) {
	site := sitetest.New(t)
	stream := site.Browser().Stream("/updown/events")
	stream.Await("#lobbies")
	private, public := gather(t, site, 1), gather(t, site, 1, "visibility", "public", "seats", "2")
	row := `#lobbies [href^="` + public.address + `"], #lobbies [action^="` + public.address + `"]`
	before := stream.Await(row).Text("#lobbies")
	public.join()
	if after := stream.Next().Text("#lobbies"); after == before {
		t.Errorf("a second player left the list at %q", after)
	}
	menu := site.Browser().Get("/updown").OK()
	if !menu.Has(row) || strings.Contains(menu.Body+stream.Received, path.Base(private.address)) {
		t.Error("want the public table listed, and not the other")
	}
	if !private.players[0].Get("/updown").Has(`a[href="` + private.address + `"]`) {
		t.Error("the menu has no way back to one's own table")
	}
	public.post(0, "leave")
	public.post(1, "leave")
	stream.Await(`#lobbies:not(:has([href^="/updown/lobbies/"], [action^="/updown/lobbies/"]))`)
}
