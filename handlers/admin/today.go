package admin

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/zone"
	view "parlour/views/admin"
)

func (h *handlers) today(c echo.Context) error {
	midnight := zone.Midnight(h.Now().In(web.Zone(c)))
	figures, err := h.Store.Figures(c.Request().Context(), midnight)
	if err != nil {
		return err
	}
	return Show(c, view.Today(figures, midnight))
}
