package shop

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/shop"
	"parlour/views/ui"
	view "parlour/views/updown/shop"
)

// checkOut answers with a page that leads on to the payment. A redirect would count as the form's
// own target, and the content security policy lets forms go to this site alone.
func (h *Handlers) checkOut(c echo.Context) error {
	address, err := h.openOrder(c)
	if err != nil {
		return web.Respond(c, err, h.draw(c, "", h.diamondsPage))
	}
	c.Response().Header().Set("Refresh", "0; url="+address)
	return web.Show(c, view.Leaving(address))
}

func (h *Handlers) openOrder(c echo.Context) (address string, err error) {
	ctx, player, packs := c.Request().Context(), web.Player(c), h.Checkout.Packs()
	i := slices.IndexFunc(packs, func(p shop.DiamondPack) bool { return strconv.Itoa(p.Diamonds) == c.FormValue("pack") })
	if i < 0 {
		return "", refusal.New("shop.packs.unknown")
	}
	token, err := tokenOf(c)
	if err != nil {
		return "", err
	}
	unpaid, err := h.Store.UnpaidOrders(ctx, player, h.Now().Add(-time.Hour))
	if err != nil {
		return "", err
	}
	if unpaid >= shop.UnpaidPerHour {
		return "", refusal.New("shop.packs.too_often", "most", shop.UnpaidPerHour)
	}
	// Not the origin of shared links: the player must come back to the host that has their cookie.
	origin := cmp.Or(h.BaseURL, c.Scheme()+"://"+c.Request().Host)
	sale := shop.Sale{
		Pack: packs[i], Title: ui.T(ctx, "shop.packs.product", "count", packs[i].Diamonds),
		Orders: origin + view.OrdersAddress, Back: origin + view.DiamondsAddress,
	}
	sale.Key = fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, player, token, sale)))
	id, address, err := h.Checkout.Open(ctx, sale)
	if err != nil {
		slog.Error("no payment page", "error", err)
		return "", refusal.New("shop.packs.unavailable")
	}
	return address, h.Store.OpenOrder(ctx, shop.Order{ID: id, Player: player, DiamondPack: sale.Pack, At: h.Now()})
}

// order only reports. Anybody can type this address, so coming back here proves no payment.
func (h *Handlers) order(c echo.Context) error {
	if !web.Who(c).Account { // a bank's app may come back in another browser
		return web.Redirect(c, view.SignInAddress(c.Request().URL.EscapedPath()))
	}
	order, err := h.Store.Order(c.Request().Context(), web.Player(c), typed.Tidy(c.Param("id")))
	return web.Respond(c, err, func(form ui.Form) (web.Screen, error) {
		counter, err := h.counter(c, form)
		return web.Screen{Page: view.OrderPage(counter, order), Fragment: view.Order(counter, order)}, err
	})
}
