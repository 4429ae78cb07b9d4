package shop

import (
	"errors"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/codes"
	"parlour/models/refusal"
	"parlour/models/updown/shop"
	view "parlour/views/updown/shop"
)

func (h *Handlers) diamonds(c echo.Context) error { return h.showDiamonds(c, nil) }

func (h *Handlers) showDiamonds(c echo.Context, refused *refusal.Error) error {
	counter, err := h.counter(c, refused)
	if err != nil {
		return err
	}
	var packs []shop.Pack
	if h.Checkout != nil {
		packs = h.Checkout.Packs()
	}
	return show(c, counter, view.Diamonds(counter, packs))
}

func (h *Handlers) redeem(c echo.Context) error {
	code, err := codes.Parse(c.FormValue("code"))
	if err == nil {
		err = h.Store.RedeemVoucher(c.Request().Context(), web.Player(c), code, h.Now())
	}
	if errors.Is(err, shop.ErrRedeemed) {
		counter, failure := h.counter(c, nil)
		if slices.ContainsFunc(counter.Fresh, func(e shop.Entry) bool { return e.Reference == string(code) }) || failure != nil {
			err = failure // a second tap
		}
	}
	if err != nil {
		return showAgain(c, refusal.InField("code", err), h.showDiamonds)
	}
	return toReceipt(c, view.DiamondsAddress)
}

func (h *Handlers) history(c echo.Context) error {
	counter, err := h.counter(c, nil)
	if err != nil {
		return err
	}
	before, _ := strconv.Atoi(c.QueryParam("before")) // anything else is the newest page
	lines, err := h.Store.Ledger(c.Request().Context(), web.Player(c), before, page)
	if err != nil {
		return err
	}
	return show(c, counter, view.History(counter, lines))
}
