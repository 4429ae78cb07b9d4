package handlers_test

import (
	"strings"
	"testing"

	"parlour/handlers"
	"parlour/handlers/sitetest"
)

func TestSharedLinks(t *testing.T) {
	const public, local = "https://games.example.org", "http://192.168.1.5:8080"
	for _, tt := range []struct{ name, base, local, host, scheme, want string }{
		{"the owner's address wins", public, local, "localhost:8080", "http", public},
		{"not localhost", "", local, "localhost:8080", "http", local},
		{"not the loopback address", "", local, "[::1]:8080", "http", local},
		{"a name that works is kept", "", local, "attic.example:8080", "http", "http://attic.example:8080"},
		{"behind a proxy", "", local, "games.example.org", "https", public},
		{"nothing better exists", "", "", "localhost:8080", "http", "http://localhost:8080"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			site := sitetest.New(t, behindProxy, func(config *handlers.Config) { config.BaseURL, config.LocalURL = tt.base, tt.local })
			page := site.Browser().With("Host", tt.host).With("X-Forwarded-Proto", tt.scheme).Post("/updown/lobbies").OK()
			if got := page.Attr(".share-link", "value"); got != tt.want+page.Path || page.Has("svg.qr") == strings.Contains(got, "localhost") {
				t.Errorf("the link is %s, want it under %s, with a QR code unless no phone could open it", got, tt.want)
			}
		})
	}
}
