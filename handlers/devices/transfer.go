package devices

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/codes"
	"parlour/models/nickname"
	"parlour/models/refusal"
	view "parlour/views/devices"
	"parlour/views/ui"
)

// guestsOnly keeps codes away from accounts, which go to another browser by signing in.
func guestsOnly(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		switch {
		case !web.Who(c).Account:
			return next(c)
		case c.Request().Method == http.MethodPost:
			return refusal.New("account.no_transfer")
		}
		return web.Show(c, view.SignedIn())
	}
}

// afterLink is what a sentence may have stuck to the end of a link.
const afterLink = ".,;:!?)]>/'\""

// transfer only asks when it is given a code, so that a chat app that previews the link does not use it up.
func (h *Handlers) transfer(c echo.Context) error {
	text := strings.TrimRight(c.QueryParam("code"), afterLink)
	if text == "" {
		return web.Show(c, view.Transfer(ui.Form{}))
	}
	code, err := codes.Parse(text)
	if err != nil {
		return web.Respond(c, refusal.InField("code", err), web.Page("", view.Transfer))
	}
	return web.Show(c, view.Arrival(code, destination(c)))
}

// offer answers with the code itself and not with a redirect, as there is no second chance to show it.
func (h *Handlers) offer(c echo.Context) error {
	player, name, err := web.EnsurePlayer(c)
	if err != nil {
		return err
	}
	code := codes.Random(rand.Reader, codes.Length)
	if err := h.Accounts.OfferTransfer(c.Request().Context(), player, code.Hash(), h.Now().Add(codes.Life)); err != nil {
		return err
	}
	return web.Render(c, http.StatusOK, view.Code(name, code, destination(c)))
}

func (h *Handlers) claim(c echo.Context) error {
	return web.Respond(c, refusal.InField("code", h.redeem(c)), web.Page(cmp.Or(destination(c), "/transfer/done"), view.Transfer))
}

// destination is the page of this site on which the other browser is to go on, or "".
func destination(c echo.Context) string {
	to := c.FormValue("to")
	if !strings.HasPrefix(to, "/") || strings.Contains(to, "//") || strings.ContainsFunc(to, func(r rune) bool { return r != '/' && (r < 'a' || r > 'z') }) {
		return ""
	}
	return to
}

func (h *Handlers) redeem(c echo.Context) error {
	code, err := codes.Parse(c.FormValue("code"))
	if err != nil {
		return err
	}
	player, err := h.Accounts.ClaimTransfer(c.Request().Context(), code.Hash(), web.Player(c), h.Now())
	if err != nil {
		return err
	}
	return web.SessionsOf(c).Become(c, player)
}

func (h *Handlers) done(c echo.Context) error {
	player := web.Player(c)
	if player == "" {
		return web.Redirect(c, "/transfer")
	}
	return web.Show(c, view.Done(nickname.For(player)))
}
