package handlers

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	view "parlour/views/updown/fairplay"
)

// openToBarred is all that a barred browser may ask for: the reason, the appeal, and the player's own data.
var openToBarred = []string{
	view.BanAddress, "/account/signin", "/account/export", "/account/delete", "/events", "/worker.js", "/manifest.webmanifest",
}

// lapsed is what is left of a claim whose pass is no longer good: nobody, but barred if its player is banned.
func (g *guests) lapsed(ctx context.Context, claim visitor) (visitor, error) {
	_, err := g.store.BanOf(ctx, claim.Player)
	if errors.Is(err, refusal.ErrNotFound) {
		return visitor{}, nil
	}
	return visitor{barred: claim.Pass, renewed: claim.renewed}, err
}

// barredAs returns the banned player whose cookie this browser has, or "".
func barredAs(c echo.Context) string { return visitorOf(c).barred.Player }

// bar keeps a banned player's browsers out. Their cookie is what marks them, so it is renewed and never replaced.
func (g *guests) bar(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		who := visitorOf(c)
		if who.barred.Player == "" {
			return next(c)
		}
		if who.renewed != g.today() {
			if err := g.setCookie(c, visitor{Pass: who.barred}); err != nil {
				return err
			}
			setVisitor(c, who)
		}
		if slices.Contains(openToBarred, c.Path()) {
			return next(c)
		}
		if isStream(c) {
			// A stream cannot be redirected, but js/live.js reloads its page at a pulse of any other release.
			c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
			return c.Blob(http.StatusOK, "text/event-stream", []byte("event: pulse\ndata: barred\n\n"))
		}
		return web.Redirect(c, view.BanAddress)
	}
}
