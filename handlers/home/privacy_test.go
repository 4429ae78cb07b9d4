package home_test

import (
	"strings"
	"testing"

	"parlour/handlers/sitetest"
)

func TestThePrivacyPageStatesItsPeriodsInEveryLanguage(t *testing.T) {
	b := sitetest.New(t).Browser()
	address := b.Get("/").Attr(`footer a[href="/privacy"]`, "href")
	for _, language := range []string{"en", "es", "de", "vi"} {
		page := b.Get(address + "?lang=" + language).OK()
		for topic, days := range map[string]string{"#guests": "400", "#accounts": "90", "#pupils": "400", "#cookies": "400"} {
			if !strings.Contains(page.Text(topic), days) {
				t.Errorf("%s %s lacks its %s days", language, topic, days)
			}
		}
		if text := page.Text("main"); strings.Contains(text, "{{") || strings.Contains(text, "privacy.") {
			t.Errorf("%s: a text is missing or not filled in", language)
		}
	}
}

func TestThePrivacyPageNamesAnAccountsCookies(t *testing.T) {
	b := sitetest.New(t).SignedUp("Rösli")
	b.Post("/account/settings", "language", "de", "muted", "yes").OK()
	page := b.Get("/privacy")
	for name := range b.Cookies {
		if !page.Has(`#cookies dt:contains("` + name + `")`) {
			t.Errorf("the cookie %s is not explained", name)
		}
	}
	if len(b.Cookies) < 4 {
		t.Errorf("only %v are set", b.Cookies)
	}
}
