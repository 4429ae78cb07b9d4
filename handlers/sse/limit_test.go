package sse

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/labstack/echo/v4"
)

type namedByHeader struct{ Identity }

func (namedByHeader) Current(c echo.Context) string { return c.Request().Header.Get("Player") }

func TestStreamsAreCountedByPlayerAndByAddress(t *testing.T) {
	crowd, e := &Crowd{PerPlayer: 1, PerAddress: 3}, echo.New()
	var open []func()
	for _, tt := range []struct {
		player, address string
		want            error
	}{
		{"ann", "192.0.2.1", nil}, {"ann", "192.0.2.2", echo.ErrTooManyRequests},
		{"", "192.0.2.1", nil}, {"", "192.0.2.1", nil}, // visitors without a cookie are not one player
		{"ben", "192.0.2.1", echo.ErrTooManyRequests}, {"ben", "192.0.2.2", nil},
	} {
		request := httptest.NewRequest(http.MethodGet, "/events", nil)
		request.RemoteAddr = tt.address + ":1234"
		request.Header.Set("Player", tt.player)
		c := e.NewContext(request, httptest.NewRecorder())
		c.Set(siteKey, &Site{Identity: namedByHeader{}})
		leave, err := crowd.admit(c)
		if !errors.Is(err, tt.want) {
			t.Fatalf("%q at %s: got %v, want %v", tt.player, tt.address, err, tt.want)
		}
		if err == nil {
			open = append(open, leave)
		}
	}
	for _, leave := range open {
		leave()
	}
	if len(crowd.players)+len(crowd.addresses) > 0 {
		t.Errorf("still counted: %v, %v", crowd.players, crowd.addresses)
	}
}
