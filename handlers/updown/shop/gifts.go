package shop

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/updown/shop"
)

func (h *Handlers) giftsPage(c echo.Context, counter view.Counter) (templ.Component, error) {
	gifts, err := h.Store.Gifts(c.Request().Context(), web.Player(c), perPage)
	return view.Gifts(counter, gifts), err
}

// claim passes over a gift that is claimed already, since that is a second tap.
func (h *Handlers) claim(c echo.Context) error {
	reasons, draw := c.Request().PostForm["gift"], h.draw(c, view.GiftsAddress, h.giftsPage)
	if len(reasons) == 0 || len(reasons) > perPage {
		return web.Respond(c, refusal.New("shop.gifts.choose", "most", perPage), draw)
	}
	for i, reason := range reasons {
		reasons[i] = typed.Tidy(reason) // PostgreSQL would fail on control characters
	}
	return web.Respond(c, h.Store.ClaimGifts(c.Request().Context(), web.Player(c), reasons...), draw)
}
