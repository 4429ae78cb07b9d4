package shop

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/updown/shop"
	view "parlour/views/updown/shop"
)

func (h *Handlers) shelf(wares func(view.Counter) templ.Component) echo.HandlerFunc {
	return func(c echo.Context) error {
		counter, err := h.counter(c, nil)
		if err != nil {
			return err
		}
		return show(c, counter, wares(counter))
	}
}

func (h *Handlers) ware(c echo.Context) error { return h.showWare(c, nil) }

func (h *Handlers) showWare(c echo.Context, refused *refusal.Error) error {
	ware, err := shop.WareOf(c.Param("id"))
	if err != nil {
		return err
	}
	counter, err := h.counter(c, refused)
	if err != nil {
		return err
	}
	return show(c, counter, view.Preview(counter, ware))
}

func (h *Handlers) buy(c echo.Context) error {
	ware, err := shop.WareOf(c.Param("id"))
	if err != nil {
		return err
	}
	token, err := tokenOf(c)
	if err != nil {
		return err
	}
	if err := h.Store.Buy(c.Request().Context(), web.Player(c), ware, token); err != nil {
		return showAgain(c, err, h.showWare)
	}
	return toReceipt(c, view.WareAddress(ware.ID))
}
