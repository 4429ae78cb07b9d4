package shop

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/updown/shop"
)

func (h *Handlers) gifts(c echo.Context) error { return h.showGifts(c, nil) }

func (h *Handlers) showGifts(c echo.Context, refused *refusal.Error) error {
	counter, err := h.counter(c, refused)
	if err != nil {
		return err
	}
	gifts, err := h.Store.Gifts(c.Request().Context(), web.Player(c), page)
	if err != nil {
		return err
	}
	return show(c, counter, view.Gifts(counter, gifts))
}

// claim passes over a gift that is claimed already, since that is a second tap.
func (h *Handlers) claim(c echo.Context) error {
	reasons := c.Request().PostForm["gift"]
	if len(reasons) == 0 || len(reasons) > page {
		return h.showGifts(c, refusal.New("shop.gifts.choose", "most", page))
	}
	for i, reason := range reasons {
		reasons[i] = typed.Tidy(reason) // PostgreSQL would fail on control characters
	}
	if err := h.Store.ClaimGifts(c.Request().Context(), web.Player(c), reasons...); err != nil {
		return err
	}
	return toReceipt(c, view.GiftsAddress)
}
