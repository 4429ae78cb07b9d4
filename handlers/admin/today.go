package admin

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/admin"
	view "parlour/views/admin"
)

type todayStore interface {
	Figures(ctx context.Context, since time.Time) ([]admin.Figure, error)
}

func (h *handlers) todaySection(g *echo.Group) view.Tab {
	g.GET("", h.today)
	return view.Tab{Address: "/admin", Title: "desk.today.title", Icon: view.IconSun}
}

func (h *handlers) today(c echo.Context) error {
	midnight := admin.Midnight(h.Now().In(web.Zone(c)))
	figures, err := h.Store.Figures(c.Request().Context(), midnight)
	if err != nil {
		return err
	}
	return h.show(c, view.Today(figures, midnight), nil)
}
