package account

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/refusal"
	view "parlour/views/account"
	"parlour/views/ui"
)

func (h *Handlers) showBan(c echo.Context, outcome error) error {
	ban, err := h.Store.BanOf(c.Request().Context(), web.SessionsOf(c).Banned(c))
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Show(c, view.NotBannedPage())
	}
	if err != nil {
		return err
	}
	if c.Request().Method != http.MethodPost {
		return web.Render(c, http.StatusForbidden, view.BanPage(ban, ui.Form{}))
	}
	if plea, _ := account.ParsePlea(c.FormValue("plea")); ban.Appeal != nil && plea == ban.Appeal.Plea {
		outcome = nil // a second tap
	}
	return web.Respond(c, outcome, web.Page(view.BanAddress, func(form ui.Form) templ.Component { return view.BanPage(ban, form) }))
}

func (h *Handlers) appeal(c echo.Context) error {
	plea, err := account.ParsePlea(c.FormValue("plea"))
	if err == nil {
		err = h.Store.Appeal(c.Request().Context(), web.SessionsOf(c).Banned(c), plea, h.Now())
	}
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, view.BanAddress)
	}
	return h.showBan(c, err)
}
