package admin_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
)

// expectLog expects the whole log, the oldest entry first.
// sent is what a browser would send of a page's form, with some fields typed over.
func sent(page *sitetest.Page, typed ...string) (string, url.Values) {
	form := url.Values{}
	for _, field := range page.Find("main form").Find("textarea, input:not([type=radio], [type=checkbox]), input[checked]").EachIter() {
		form.Set(field.AttrOr("name", ""), field.AttrOr("value", field.Text()))
	}
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	return page.Attr("main form", "action"), form
}

func TestAPostsLife(t *testing.T) {
	site := sitetest.New(t)
	admin := site.Admin("Keeper")
	admin.Cookies["zone"] = "Europe/Zurich"
	action, form := sent(admin.Get("/admin/news/new"), "title_en", "Fair", "publish", "draft")
	admin.PostForm(action, form).OK()
	list := admin.PostForm(action, form).OK() // a double tap
	address := "/admin/news/" + list.Data("post")
	expect := func(list *sitetest.Page, state string) {
		t.Helper()
		if got := strings.Join(list.OK().All("data-state"), " "); got != state {
			t.Fatalf("the posts are %q, want %q", got, state)
		}
		if shown := site.Browser().Get("/news").Has("[data-post]"); shown != (state == "published") {
			t.Fatalf("%s, and shown: %v", state, shown)
		}
	}
	expect(list, "draft")
	expect(admin.PostForm(sent(admin.Get(address), "publish", "later", "publish_at", "2026-03-14T14:00")), "scheduled")
	expect(admin.PostForm(sent(admin.Get(address))), "scheduled") // unchanged
	site.Advance(time.Hour)
	expect(admin.PostForm(sent(admin.Get(address), "title_en", "Fête")), "published")
	admin.Post(address + "/withdraw")
	expect(admin.Post(address+"/withdraw"), "withdrawn")
	expect(admin.PostForm(sent(admin.Get(address), "publish", "now", "expire_at", "2026-03-14T15:00")), "published")
	site.Advance(time.Hour)
	expect(admin.Get("/admin/news"), "expired")
	admin.Post(address + "/delete")
	expect(admin.Post(address+"/delete"), "")
	admin.Get(address).Expect(http.StatusNotFound)
	admin.ExpectLog("Saved a draft: Fair", "Scheduled a post: Fair", "Edited a post: Fête",
		"Withdrew a post: Fête", "Published a post: Fête", "Deleted a post: Fête")
}

func TestAHalfWrittenPostSurvives(t *testing.T) {
	site := sitetest.New(t)
	admin := site.Admin("Keeper")
	const body = "**Hallo** </textarea>\nzusammen"
	refused := admin.PostForm(sent(admin.Get("/admin/news/new"), "body_de", body, "kind", "event", "pinned", "on")).Refused("admin.news.untitled")
	if !refused.Has("#text-de[open] #title_de[aria-invalid]") || !refused.Has("[name=pinned][checked]") {
		t.Error("the refusal is not at its field, or the pin is lost")
	}
	previewed := admin.PostForm(sent(refused, "title_de", "Fest", "preview", "1", "pinned", "on")).OK()
	if previewed.Text("#preview .post-body strong") != "Hallo" || admin.Get("/admin/news").Has("[data-post]") {
		t.Error("a preview without scripts shows nothing, or saves")
	}

	admin.Post("/account/signout").OK()
	kept := admin.PostForm(sent(previewed, "pinned", "on")).Expect(http.StatusForbidden)
	admin.SignIn("Keeper").OK()
	admin.PostForm(sent(kept)).OK()
	posts, err := site.Store.Posts(t.Context())
	if err != nil || len(posts) != 1 || posts[0].Texts["de"].Body != body || posts[0].Kind != "event" || !posts[0].Pinned {
		t.Errorf("got %+v, %v", posts, err)
	}
}

func TestTwoAdminsEditOnePost(t *testing.T) {
	admin := sitetest.New(t).Admin("Keeper")
	address := "/admin/news/" + admin.Post("/admin/news", "title_en", "One").Data("post")
	first, second := admin.Get(address), admin.Get(address)
	admin.PostForm(sent(first, "title_en", "Two")).OK()
	warned := admin.HTMX().PostForm(sent(second, "title_en", "Three")).Refused("admin.news.stale")
	if got := admin.Post(address, "title_en", warned.Attr("#title_en", "value"), "version", warned.Attr("[name=version]", "value")).Text("[data-post] a[lang]"); got != "Three" {
		t.Errorf("sending again gave %s", got)
	}
	if got := admin.HTMX().Post("/admin/news/preview", "title_vi", "Tin", "body_vi", "*mới*").OK().Text("[lang=vi] em"); got != "mới" {
		t.Errorf("the preview shows %q", got)
	}
}

func TestWithoutScriptsTheTypedZoneIsTheAdminsOwnFromThenOn(t *testing.T) {
	admin := sitetest.New(t).Admin("Keeper")
	list := admin.PostForm(sent(admin.Get("/admin/news/new"),
		"title_en", "Fair", "publish", "later", "publish_at", "2026-07-01T08:00", "zone", "europe/zurich")).OK()
	if got := list.Attr("#posts time", "datetime") + " " + list.Text("#posts time"); got != "2026-07-01T06:00:00Z 2026-07-01 08:00 CEST" {
		t.Errorf("the list says %s", got)
	}
	form := admin.Get("/admin/news/" + list.Data("post"))
	if got := form.Attr("#publish_at", "value") + " " + form.Attr("#zone", "value"); got != "2026-07-01T08:00 Europe/Zurich" {
		t.Errorf("the form says %s", got)
	}
}
