// Package shop serves Up and Down's shop and its gifts.
package shop

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/codes"
	"parlour/models/refusal"
	"parlour/models/updown/shop"
	view "parlour/views/updown/shop"
)

// Store is what the shop needs of the database.
type Store interface {
	Ledger(ctx context.Context, player string, before, limit int) ([]shop.Entry, error)
	OwnedItems(ctx context.Context, player string) (shop.Owned, error)
	Look(ctx context.Context, player string) (string, error)
	Buy(ctx context.Context, player string, ware shop.Ware, token string) error
	GiftsWaiting(ctx context.Context, player string) (int, error)
	Gifts(ctx context.Context, player string, limit int) ([]shop.Gift, error)
	ClaimGifts(ctx context.Context, player string, reasons ...string) error
	RedeemVoucher(ctx context.Context, player string, code codes.Code, now time.Time) error
	OpenOrder(ctx context.Context, order shop.Order) error
	Order(ctx context.Context, player, id string) (shop.Order, error)
	UnpaidOrders(ctx context.Context, player string, since time.Time) (int, error)
	Settle(ctx context.Context, notice shop.Notice) error
}

// Handlers is the shop.
type Handlers struct {
	Store    Store
	Checkout shop.Checkout // nil if no packs are sold
	BaseURL  string        // how the world reaches the site, if the owner said so
	Now      func() time.Time
}

// Register adds the shop's routes. Anybody may look around.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET(view.Address, h.shelf(view.Cards))
	e.GET(view.DesignsAddress, h.shelf(view.Designs))
	e.GET(view.WareAddress(":id"), h.ware)
	e.POST(view.WareAddress(":id"), h.buy, h.onlyAccounts)
	e.GET(view.GiftsAddress, h.gifts)
	e.POST(view.GiftsAddress, h.claim, h.onlyAccounts)
	e.GET(view.DiamondsAddress, h.diamonds)
	e.POST(view.DiamondsAddress, h.redeem, h.onlyAccounts)
	e.GET(view.HistoryAddress, h.history)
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
		counter, err := h.counter(c, errGuest)
		if err != nil {
			return err
		}
		return show(c, counter, view.Door(counter))
	}
}
