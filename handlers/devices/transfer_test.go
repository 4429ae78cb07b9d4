package devices_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/codes"
)

func tagOf(page *sitetest.Page) string { return page.Header.Get("Parlour-Player") }

func TestACodeCarriesAGuestAndTheGamesOfBothBrowsers(t *testing.T) {
	eachSite(t, func(t *testing.T, site *sitetest.Site) {
		safari, app, late := site.Browser(), site.Browser(), site.Browser()
		games := []string{safari.Post(table).Path, app.Post(table).Path}
		offer := safari.Post("/transfer/code").OK()
		code := offer.Text(".code")
		safari.Post("/transfer", "code", code).Refused("transfer.own")
		site.Advance(codes.Life - time.Second)
		site.Restart()

		done := app.Post("/transfer", "code", " "+strings.ToLower(code)).OK()
		if done.Path != "/transfer/done" || tagOf(done) != tagOf(offer) || done.Attr(".avatar", "src") != offer.Attr(".avatar", "src") {
			t.Errorf("arrived at %s as %s", done.Path, done.Text("h1"))
		}
		late.Post("/transfer", "code", code).Refused("transfer.unknown")
		for _, game := range games {
			safari.Get(game).OK()
			app.Get(game).OK()
			late.Get(game).Expect(http.StatusNotFound)
		}
	})
}

func TestARefusedCodeStaysInItsField(t *testing.T) {
	site := sitetest.New(t)
	expired, b := site.Browser().Post("/transfer/code").Data("code"), site.Browser()
	site.Advance(codes.Life)
	for typed, key := range map[string]string{expired: "transfer.unknown", "": "transfer.length", "acde 34": "transfer.length", "<b>": "transfer.character"} {
		if kept := b.Post("/transfer", "code", typed).Refused(key).Attr("#code[aria-invalid]", "value"); kept != typed {
			t.Errorf("%q came back as %q", typed, kept)
		}
	}
	for _, address := range []string{"/transfer", "/transfer/code", "/transfer/done"} {
		if page := b.Get(address).OK(); page.Path != "/transfer" || len(b.Cookies) != 0 {
			t.Errorf("%s led to %s, with cookies %v", address, page.Path, b.Cookies)
		}
	}
}

func TestTryingManyCodesIsSlowedDown(t *testing.T) {
	b := sitetest.New(t, func(config *handlers.Config) { config.NoRateLimit = false }).Browser()
	sitetest.Eventually(t, "a 429", func() bool { return b.Post("/transfer", "code", "AAAA").Status == http.StatusTooManyRequests })
	b.Get("/transfer").OK()
}

func TestEveryAnswerTagsItsPlayer(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser()
	home := b.Get("/")
	if asset := b.Get(home.Attr("link[rel=stylesheet]", "href")).OK(); tagOf(home) != "-" || tagOf(asset) != "" {
		t.Errorf("a visitor is %q, an asset %q", tagOf(home), tagOf(asset))
	}
	first := tagOf(b.Post("/transfer/code"))
	if first == "-" || first == deal(t, site, b).Owner || first == tagOf(site.Browser().Post(table)) {
		t.Errorf("a guest is %q", first)
	}
	for _, page := range []*sitetest.Page{b.Get("/"), b.Get("/nowhere"), post(b, []byte("{}")), b.With("Sec-Fetch-Site", "cross-site").Post(table)} {
		if tagOf(page) != first {
			t.Errorf("%s is tagged %q, want %q", page.Path, tagOf(page), first)
		}
	}
}

func TestALinkCarriesAGuestOnlyWhenItIsConfirmed(t *testing.T) {
	site := sitetest.New(t)
	phone, tablet := site.Browser(), site.Browser()
	game := phone.Post(table).Path
	_, link, _ := strings.Cut(phone.Post("/transfer/code", "to", "/cotuong").Attr(".share-link", "value"), "/transfer")
	site.Browser().Get("/transfer" + link).OK() // a chat app's preview
	tablet.Get("/transfer" + link[:len(link)-3]).Refused("transfer.length")
	arrival := tablet.Get("/transfer" + link + ").").OK()
	tablet.Get(game).Expect(http.StatusNotFound)
	if done := tablet.Post("/transfer", "code", arrival.Attr("[name=code]", "value"), "to", arrival.Attr("[name=to]", "value")); done.Path != "/cotuong" {
		t.Errorf("arrived at %s", done.Path)
	}
	tablet.Get(game).OK()

	for _, elsewhere := range []string{"//elsewhere", `/\elsewhere`, "elsewhere", "/\t/elsewhere"} {
		code := phone.Post("/transfer/code").Data("code")
		if done := site.Browser().Post("/transfer", "code", code, "to", elsewhere); done.Path != "/transfer/done" {
			t.Errorf("%q led to %s", elsewhere, done.Path)
		}
	}
}
