package shop

import (
	"errors"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/codes"
	"parlour/models/refusal"
	"parlour/models/updown/shop"
	"parlour/views/ui"
	view "parlour/views/updown/shop"
)

func (h *Handlers) diamondsPage(_ echo.Context, counter view.Counter) (templ.Component, error) {
	var packs []shop.DiamondPack
	if h.Checkout != nil {
		packs = h.Checkout.Packs()
	}
	return view.Diamonds(counter, packs), nil
}

func (h *Handlers) redeem(c echo.Context) error {
	code, err := codes.Parse(c.FormValue("code"))
	if err == nil {
		err = h.Store.RedeemVoucher(c.Request().Context(), web.Player(c), code, h.Now())
	}
	if errors.Is(err, shop.ErrRedeemed) {
		counter, failure := h.counter(c, ui.Form{})
		if slices.ContainsFunc(counter.Fresh, func(e shop.Entry) bool { return e.Reference == string(code) }) || failure != nil {
			err = failure // a second tap
		}
	}
	return web.Respond(c, refusal.InField("code", err), h.draw(c, view.DiamondsAddress, h.diamondsPage))
}

func (h *Handlers) historyPage(c echo.Context, counter view.Counter) (templ.Component, error) {
	before, _ := strconv.Atoi(c.QueryParam("before")) // anything else is the newest page
	lines, err := h.Store.Ledger(c.Request().Context(), web.Player(c), before, perPage)
	return view.History(counter, lines), err
}
