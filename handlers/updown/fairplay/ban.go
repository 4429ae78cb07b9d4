package fairplay

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/updown/fairplay"
	view "parlour/views/updown/fairplay"
)

type banStore interface {
	BanOf(ctx context.Context, player string) (*fairplay.Ban, error)
	Appeal(ctx context.Context, player, plea string, now time.Time) error
}

func (h *Handlers) showBan(c echo.Context) error { return h.explain(c, nil) }

func (h *Handlers) explain(c echo.Context, refused *refusal.Error) error {
	ban, err := h.Store.BanOf(c.Request().Context(), h.BarredAs(c))
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Show(c, view.NotBannedPage())
	}
	if err != nil {
		return err
	}
	status := http.StatusForbidden
	if refused != nil {
		status = http.StatusUnprocessableEntity
	}
	if refused != nil && ban.Appeal != nil {
		if plea, _ := fairplay.ParsePlea(c.FormValue("plea")); plea == ban.Appeal.Plea {
			return web.Redirect(c, view.BanAddress) // a second tap
		}
	}
	return web.Render(c, status, view.BanPage(ban, web.Refused(c, refused)))
}

func (h *Handlers) appeal(c echo.Context) error {
	plea, err := fairplay.ParsePlea(c.FormValue("plea"))
	if err == nil {
		err = h.Store.Appeal(c.Request().Context(), h.BarredAs(c), plea, h.Now())
	}
	if refused := refusal.From(err); refused != nil {
		return h.explain(c, refused)
	}
	if err != nil && !errors.Is(err, refusal.ErrNotFound) {
		return err
	}
	return web.Redirect(c, view.BanAddress)
}
