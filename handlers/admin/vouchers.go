package admin

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/codes"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/shop"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const voucherPage = 50

type voucherStore interface {
	IssueVoucher(ctx context.Context, voucher shop.Voucher) (issued bool, err error)
	WithdrawVoucher(ctx context.Context, code codes.Code, now time.Time) (withdrawn bool, err error)
	Vouchers(ctx context.Context, skip, limit int) ([]shop.Voucher, error)
}

func (h *handlers) voucherSection(g *echo.Group) view.Tab {
	g.GET("/vouchers", func(c echo.Context) error { return h.showVouchers(c, nil) })
	g.POST("/vouchers", h.issueVoucher)
	g.POST("/vouchers/:id/withdraw", h.withdrawVoucher)
	return view.Tab{Address: view.VouchersAddress, Title: "desk.vouchers.title", Icon: view.IconTicket}
}

func (h *handlers) showVouchers(c echo.Context, refused *refusal.Error) error {
	skip, _ := strconv.Atoi(c.QueryParam("skip")) // anything else is the newest page
	list := view.VoucherList{NextCode: newVoucherCode(), Now: h.Now(), Form: web.Refused(c, refused)}
	vouchers, err := h.Store.Vouchers(c.Request().Context(), max(0, skip), voucherPage+1)
	if err != nil {
		return err
	}
	if list.Vouchers = vouchers; len(vouchers) > voucherPage {
		list.Vouchers, list.Older = vouchers[:voucherPage], max(0, skip)+voucherPage
	}
	return h.show(c, view.Vouchers(list), refused)
}

func (h *handlers) issueVoucher(c echo.Context) error {
	voucher, err := h.readVoucher(c)
	if err != nil {
		return h.showVouchers(c, refusal.From(err))
	}
	ctx := c.Request().Context()
	issued, err := h.Store.IssueVoucher(ctx, voucher)
	if err != nil {
		return err
	}
	if !issued {
		return web.Redirect(c, view.VouchersAddress) // a second tap
	}
	worth := ui.T(ctx, "desk.vouchers.worth", "code", voucher.Code.String(), "diamonds", voucher.Diamonds, "uses", voucher.Uses)
	return h.done(c, "desk.did.issue_voucher", worth, view.VouchersAddress)
}

// readVoucher fails only with refusals. The form brings its code along, so that sending it twice issues one.
func (h *handlers) readVoucher(c echo.Context) (shop.Voucher, error) {
	code, badCode := codes.Parse(cmp.Or(c.FormValue("code"), string(newVoucherCode())))
	diamonds, badDiamonds := typed.Number(c.FormValue("diamonds"), 1, shop.MaxVoucherDiamonds)
	uses, badUses := typed.OptionalNumber(c.FormValue("uses"), 1, shop.MaxVoucherUses, 1)
	days, badDays := typed.OptionalNumber(c.FormValue("days"), 1, shop.MaxVoucherDays, view.VoucherDays)
	voucher := shop.Voucher{Code: code, Diamonds: diamonds, Uses: uses, Created: h.Now(), Expires: h.Now().AddDate(0, 0, days)}
	var badNote error
	if voucher.Note = typed.Tidy(c.FormValue("note")); utf8.RuneCountInString(voucher.Note) > shop.MaxVoucherNote {
		badNote = refusal.New("desk.vouchers.long_note", "most", shop.MaxVoucherNote)
	}
	return voucher, cmp.Or(badCode, refusal.InField("diamonds", badDiamonds), refusal.InField("uses", badUses), refusal.InField("days", badDays), refusal.InField("note", badNote))
}

func (h *handlers) withdrawVoucher(c echo.Context) error {
	code := codes.Code(idOf(c))
	withdrawn, err := h.Store.WithdrawVoucher(c.Request().Context(), code, h.Now())
	if err != nil {
		return err
	}
	if !withdrawn {
		return web.Redirect(c, view.VouchersAddress) // a second tap
	}
	return h.done(c, "desk.did.withdraw_voucher", code.String(), view.VouchersAddress)
}

func newVoucherCode() codes.Code {
	var random [codes.Length]uint32
	_ = binary.Read(rand.Reader, binary.BigEndian, &random) // never fails
	return codes.New(random)
}
