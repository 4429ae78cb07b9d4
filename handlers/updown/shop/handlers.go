// Package shop serves Up and Down's shop and its gifts.
package shop

import (
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/store/shopstore"
	"parlour/models/store/updownstore"
	"parlour/models/updown/shop"
	view "parlour/views/updown/shop"
)

// Handlers is the shop.
type Handlers struct {
	Store    *shopstore.Store
	Looks    *updownstore.Store
	Checkout shop.Checkout // nil if no packs are sold
	BaseURL  string        // how the world reaches the site, if the owner said so
	Now      func() time.Time
}

// Register adds the shop's routes. Anybody may look around.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET(view.Address, h.show(shelf(view.Cards)))
	e.GET(view.DesignsAddress, h.show(shelf(view.Designs)))
	e.GET(view.ItemAddress(":id"), h.show(itemPage))
	e.POST(view.ItemAddress(":id"), h.buy, h.onlyAccounts)
	e.GET(view.GiftsAddress, h.show(h.giftsPage))
	e.POST(view.GiftsAddress, h.claim, h.onlyAccounts)
	e.GET(view.DiamondsAddress, h.show(h.diamondsPage))
	e.POST(view.DiamondsAddress, h.redeem, h.onlyAccounts)
	e.GET(view.HistoryAddress, h.show(h.historyPage))
	e.GET(view.OrdersAddress+":id", h.order)
	if h.Checkout != nil {
		e.POST(view.CheckoutAddress, h.checkOut, h.onlyAccounts)
		e.GET(view.CheckoutAddress, func(c echo.Context) error { return web.Redirect(c, view.DiamondsAddress) })
		e.POST(WebhookPath, h.webhook)
	}
}

var errGuest = refusal.New("shop.needs_account")

func (h *Handlers) onlyAccounts(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if web.Who(c).Account {
			return next(c)
		}
		return web.Respond(c, errGuest, h.draw(c, "", shelf(view.Door)))
	}
}

// Checkout takes the money for Diamond packs.
type Checkout = shop.Checkout
