package admin_test

import (
	"net/http"
	"strings"
	"testing"

	"parlour/handlers/admin"
	"parlour/handlers/sitetest"
	"parlour/models/store/accountstore"
)

func TestEveryAdminRouteRefusesEverybodyElse(t *testing.T) {
	site := sitetest.New(t)
	keeper, guest := site.Admin("Keeper"), site.Browser()
	guest.Post("/jass").OK()
	others := map[string]*sitetest.Browser{"visitor": site.Browser(), "guest": guest, "player": site.SignedUp("Linh")}
	walked := 0
	for _, route := range site.Routes() {
		if !strings.HasPrefix(route.Path, "/admin") {
			continue
		}
		walked++
		method, address := route.Method, strings.NewReplacer(":id", "jass", ":", "", "*", "any").Replace(route.Path)
		if strings.HasPrefix(method, "echo") { // the group's answer to unknown addresses
			method = http.MethodGet
		}
		for who, browser := range others {
			for _, browser := range []*sitetest.Browser{browser, browser.HTMX()} {
				page := browser.Do(browser.Request(method, address, strings.NewReader("title_en=Forged&publish=now&on=false")))
				if page.Status != http.StatusForbidden || !page.Has(`[data-refusal="admin.door.not_admin"]`) {
					t.Errorf("%s %s answered a %s with %d", method, address, who, page.Status)
				}
			}
		}
	}
	if walked < 30 {
		t.Errorf("only %d routes were found", walked)
	}
	if keeper.Get("/admin/log").OK().Has("[data-action]") || guest.Get("/news").Has("[data-post]") {
		t.Error("something was done")
	}
	if link := `header a[href="/admin"]`; !keeper.Get("/").Has(link) || others["player"].Get("/").Has(link) {
		t.Error("the way to the admin pages is not shown to admins alone")
	}
	for _, tab := range keeper.Get("/admin").Find(".admin nav a").EachIter() {
		address := tab.AttrOr("href", "")
		if got := keeper.Get(address).OK().Attr(".admin nav [aria-current=true]", "href"); got != address {
			t.Errorf("%s is under %s", address, got)
		}
	}
}

func setupLink(t *testing.T, site *sitetest.Site) string {
	t.Helper()
	link, err := admin.SetupLink(t.Context(), accountstore.New(site.Store.DB), site.Now())
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestTheFirstAdminsLinkWorksOnce(t *testing.T) {
	site := sitetest.New(t)
	site.SignedUp("Linh")
	link, other, owner := setupLink(t, site), setupLink(t, site), site.Browser()
	owner.Get(link + "x").Expect(http.StatusNotFound)
	owner.Get(link).OK()
	owner.Post(link, "name", "linh", "password", sitetest.Password).Refused("account.name_taken")
	owner.Post(link, "name", "Keeper", "password", "short").Refused("account.password_short")
	if page := owner.Post(link, "name", "Keeper", "password", sitetest.Password).OK(); page.Path != "/account/code" || page.Data("recovery-code") == "" || !page.Has(`[name=next][value="/admin"]`) {
		t.Fatalf("led to %s", page.Path)
	}
	owner.ExpectLog("Made Keeper an admin")
	for _, used := range []string{link, other} {
		site.Browser().Post(used, "name", "Thief", "password", sitetest.Password).Expect(http.StatusNotFound)
	}
	if again := setupLink(t, site); again != "" {
		t.Errorf("there is an admin, and yet a link: %s", again)
	}
}

func TestTheLinkPromotesWhoeverIsSignedIn(t *testing.T) {
	site := sitetest.New(t)
	linh := site.SignedUp("Linh")
	linh.Post(setupLink(t, site)).OK()
	linh.ExpectLog("Made Linh an admin")
}
