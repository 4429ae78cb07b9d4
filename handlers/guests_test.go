package handlers_test

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
)

const startButton = `form[action$="/start"]`

func act(visitor *sitetest.Browser) *sitetest.Page {
	return visitor.Do(visitor.Request(http.MethodPost, "/updown/lobbies", http.NoBody)).Expect(http.StatusSeeOther)
}

func TestLookingSetsNoCookie(t *testing.T) {
	site := sitetest.New(t)
	visitor := site.Browser()
	for _, address := range []string{"/", "/updown", site.Browser().Post("/updown/lobbies").Path} {
		if visitor.Get(address).OK(); len(visitor.Cookies) > 0 {
			t.Fatalf("%s set %v", address, visitor.Cookies)
		}
	}
}

func TestCookieIsSecureOnlyUnderHTTPS(t *testing.T) {
	if cookie := act(sitetest.New(t).Browser().With("X-Forwarded-Proto", "https")).Header.Get("Set-Cookie"); strings.Contains(cookie, "Secure") {
		t.Error("a proxy that nobody named was believed")
	}
	site := sitetest.New(t, behindProxy)
	for _, scheme := range []string{"http", "https"} {
		cookie, err := http.ParseSetCookie(act(site.Browser().With("X-Forwarded-Proto", scheme)).Header.Get("Set-Cookie"))
		if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge <= 0 || cookie.Secure != (scheme == "https") {
			t.Errorf("under %s: %v, %v", scheme, cookie, err)
		}
	}
}

func TestCookieIsSecureAtTheOwnersHTTPSAddress(t *testing.T) {
	site := sitetest.New(t, func(config *handlers.Config) { config.BaseURL = "https://games.example.org" })
	for host, want := range map[string]bool{"games.example.org": true, "192.168.1.5:8080": false} {
		cookie, err := http.ParseSetCookie(act(site.Browser().With("Host", host)).Header.Get("Set-Cookie"))
		if err != nil || cookie.Secure != want {
			t.Errorf("at %s: %v, %v", host, cookie, err)
		}
	}
}

func TestCookieIsRenewedOnceADay(t *testing.T) {
	site := sitetest.New(t)
	guest := site.Browser()
	act(guest)
	if act(guest).Header.Get("Set-Cookie") != "" {
		t.Error("renewed on the same day")
	}
	site.Advance(24 * time.Hour)
	if act(guest).Header.Get("Set-Cookie") == "" {
		t.Error("not renewed on the next day")
	}
}

func TestGuestIsKnownAfterARestart(t *testing.T) {
	site := sitetest.New(t)
	host := site.Browser()
	table := host.Post("/updown/lobbies").Path
	site.Restart()
	if !host.Get(table).OK().Has(startButton) {
		t.Error("the host is a stranger")
	}
}

func TestBadCookieMakesANewVisitor(t *testing.T) {
	site, host := sitetest.New(t), sitetest.New(t).Browser()
	act(host)
	foreign := host.Cookies["parlour"]
	host = site.Browser()
	table := host.Post("/updown/lobbies").Path
	genuine := host.Cookies["parlour"]
	for name, value := range map[string]string{"damaged": genuine[:len(genuine)-9] + "damaged", "empty": "", "another site's": foreign} {
		visitor := site.Browser()
		visitor.Cookies["parlour"] = value
		if visitor.Get(table).OK().Has(startButton) || !visitor.Post("/updown/lobbies").OK().Has(startButton) {
			t.Errorf("%s cookie: not treated as a newcomer", name)
		}
	}
}

func behindProxy(config *handlers.Config) {
	config.Proxies = []netip.Prefix{netip.MustParsePrefix("0.0.0.0/0")}
}
