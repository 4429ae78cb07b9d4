package shop

import (
	"cmp"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/updown/shop"
	view "parlour/views/updown/shop"
)

func shelf(items func(view.Counter) templ.Component) page {
	return func(_ echo.Context, counter view.Counter) (templ.Component, error) { return items(counter), nil }
}

func itemPage(c echo.Context, counter view.Counter) (templ.Component, error) {
	item, err := shop.ItemOf(c.Param("id"))
	return view.Preview(counter, item), err
}

func (h *Handlers) buy(c echo.Context) error {
	item, unknown := shop.ItemOf(c.Param("id"))
	token, err := tokenOf(c)
	if err := cmp.Or(unknown, err); err != nil {
		return err
	}
	return web.Respond(c, h.Store.Buy(c.Request().Context(), web.Player(c), item, token), h.draw(c, view.ItemAddress(item.ID), itemPage))
}
