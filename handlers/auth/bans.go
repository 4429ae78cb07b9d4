package auth

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/models/admin"
	"parlour/models/refusal"
	view "parlour/views/account"
)

// openToBanned is all that a browser with a ban's mark may ask for, each with what lies below it. Others may share that
// browser, so besides the reason, the appeal and the player's own data it has the classroom and the ways into an account.
var openToBanned = []string{
	view.BanAddress, "/account/export", "/account/delete", "/account/signin", "/account/recover", "/account/reset",
	"/join", "/classroom", "/privacy", "/events", "/worker.js", "/manifest.webmanifest",
}

// Banned returns the banned player whose mark this browser has, or "".
func (*Sessions) Banned(c echo.Context) string { return visitorOf(c).ban }

// KeepOut is middleware for browsers with a ban's mark. Nobody plays on one but an account that is not banned.
func KeepOut(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		who := visitorOf(c)
		switch {
		case who.ban == "", who.Token != "" && !who.Banned, admin.Under(c.Request().URL.Path, openToBanned):
			return next(c)
		case sse.Wanted(c):
			return sse.Reload(c)
		}
		return web.Redirect(c, view.BanAddress)
	}
}

// standingBan returns the first of these players whose ban has not been lifted, or "".
func (s *Sessions) standingBan(ctx context.Context, players ...string) (string, error) {
	for _, player := range players {
		if player == "" {
			continue
		}
		if _, err := s.store.BanOf(ctx, player); !errors.Is(err, refusal.ErrNotFound) {
			return player, err
		}
	}
	return "", nil
}
