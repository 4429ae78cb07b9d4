package shop

import (
	"cmp"
	"crypto/rand"
	"strconv"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"parlour/handlers/admin"
	"parlour/handlers/room"
	"parlour/handlers/web"
	"parlour/models/codes"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/shop"
	"parlour/views/ui"
	view "parlour/views/updown/shop"
)

const voucherPage = 50

// AdminPage issues and withdraws vouchers.
func (h *Handlers) AdminPage() room.AdminPage {
	return room.AdminPage{Path: "/vouchers", Title: "admin.vouchers.title", Icon: view.IconTicket, Routes: func(g *echo.Group) {
		g.GET("", func(c echo.Context) error { return web.Respond(c, nil, h.vouchers(c)) })
		g.POST("", h.issueVoucher)
		g.POST("/:id/withdraw", h.withdrawVoucher)
	}}
}

func (h *Handlers) vouchers(c echo.Context) web.Draw {
	return func(form ui.Form) (_ web.Screen, err error) {
		skip, _ := strconv.Atoi(c.QueryParam("skip")) // anything else is the newest page
		list := view.VoucherList{NextCode: newVoucherCode(), Now: h.Now(), Form: form}
		if list.Vouchers, err = h.Store.Vouchers(c.Request().Context(), max(0, skip), voucherPage+1); len(list.Vouchers) > voucherPage {
			list.Vouchers, list.Older = list.Vouchers[:voucherPage], max(0, skip)+voucherPage
		}
		return admin.Screen(c, view.Vouchers(list)), err
	}
}

func (h *Handlers) issueVoucher(c echo.Context) error {
	voucher, err := h.readVoucher(c)
	if err != nil {
		return web.Respond(c, err, h.vouchers(c))
	}
	ctx := c.Request().Context()
	issued, err := h.Store.IssueVoucher(ctx, voucher)
	if err != nil {
		return err
	}
	if !issued {
		return web.Redirect(c, view.VouchersAddress) // a second tap
	}
	worth := ui.T(ctx, "admin.vouchers.worth", "code", voucher.Code.String(), "diamonds", voucher.Diamonds, "uses", voucher.Uses)
	return admin.Done(c, "admin.did.issue_voucher", worth, view.VouchersAddress)
}

// readVoucher fails only with refusals. The form brings its code along, so that sending it twice issues one.
func (h *Handlers) readVoucher(c echo.Context) (shop.Voucher, error) {
	code, badCode := codes.Parse(cmp.Or(c.FormValue("code"), string(newVoucherCode())))
	diamonds, badDiamonds := typed.Number(c.FormValue("diamonds"), 1, shop.MaxVoucherDiamonds)
	uses, badUses := typed.OptionalNumber(c.FormValue("uses"), 1, shop.MaxVoucherUses, 1)
	days, badDays := typed.OptionalNumber(c.FormValue("days"), 1, shop.MaxVoucherDays, view.VoucherDays)
	voucher := shop.Voucher{Code: code, Diamonds: diamonds, Uses: uses, Created: h.Now(), Expires: h.Now().AddDate(0, 0, days)}
	var badNote error
	if voucher.Note = typed.Tidy(c.FormValue("note")); utf8.RuneCountInString(voucher.Note) > shop.MaxVoucherNote {
		badNote = refusal.New("admin.vouchers.long_note", "most", shop.MaxVoucherNote)
	}
	return voucher, cmp.Or(badCode, refusal.InField("diamonds", badDiamonds), refusal.InField("uses", badUses), refusal.InField("days", badDays), refusal.InField("note", badNote))
}

func (h *Handlers) withdrawVoucher(c echo.Context) error {
	code := codes.Code(web.ID(c))
	withdrawn, err := h.Store.WithdrawVoucher(c.Request().Context(), code, h.Now())
	if err != nil {
		return err
	}
	if !withdrawn {
		return web.Redirect(c, view.VouchersAddress) // a second tap
	}
	return admin.Done(c, "admin.did.withdraw_voucher", code.String(), view.VouchersAddress)
}

func newVoucherCode() codes.Code { return codes.Random(rand.Reader, codes.Length) }
