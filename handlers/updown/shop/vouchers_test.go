package shop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/codes"
	"parlour/models/store/storetest"
	"parlour/models/updown/shop"
)

const vouchersPage = "/admin/vouchers"

// issue sends the admin pages' form twice, as a double tap does, and returns the code.
func issue(admin *sitetest.Browser, fields ...string) string {
	code := hidden(admin.Get(vouchersPage), "#issue").Get("code")
	for range 2 {
		admin.Post(vouchersPage, append(fields, "code", code)...).OK()
	}
	return code
}

func TestVouchers(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db))
		admin := site.Admin("Keeper")
		linh, ben, late := newCustomer(t, site, "Linh", 0), newCustomer(t, site, "Ben", 0), newCustomer(t, site, "Late", 0)
		code := issue(admin, "diamonds", "40", "uses", "2", "note", "<b>Class 4</b>")

		pasted := "\u200b " + strings.ToLower(strings.ReplaceAll(codes.Code(code).String(), " ", "–")) + "\n"
		for range 2 { // a double tap
			if got := linh.Post(diamondsPage, "code", pasted, "after", "0").OK().Data("received"); got != "40" {
				t.Errorf("received %s", got)
			}
		}
		linh.Post(diamondsPage, "code", code, "after", "1").Refused("shop.voucher.redeemed")
		linh.expectDiamonds(40)
		ben.Post(diamondsPage, "code", code).OK()
		if kept := late.Post(diamondsPage, "code", code).Refused("shop.voucher.used_up").Attr("#code", "value"); kept != code {
			t.Errorf("the field holds %q", kept)
		}
		if line := admin.Get(vouchersPage).Text("[data-voucher]"); !strings.Contains(line, "2 of 2") || !strings.Contains(line, "<b>Class 4</b>") {
			t.Errorf("the admin pages says %s", line)
		}

		withdrawn, brief := issue(admin, "diamonds", "5"), issue(admin, "diamonds", "5", "days", "1")
		for range 2 {
			admin.Post(vouchersPage + "/" + withdrawn + "/withdraw").OK()
		}
		late.Post(diamondsPage, "code", withdrawn).Refused("shop.voucher.lapsed")
		site.Advance(24 * time.Hour)
		late.Post(diamondsPage, "code", brief).Refused("shop.voucher.lapsed")
		late.Post(diamondsPage, "code", "AAAA AAAA AAAA").Refused("shop.voucher.unknown")
		late.Post(diamondsPage, "code", "AAAA").Refused("transfer.length")
		late.expectDiamonds(0)

		want := append([]string{"admin.did.withdraw_voucher"}, slices.Repeat([]string{"admin.did.issue_voucher"}, 3)...)
		if logged := admin.Get("/admin/log").All("data-action"); !slices.Equal(logged, want) {
			t.Errorf("the log has %v", logged)
		}
	})
}

func TestAVoucherPastALimitIsRefused(t *testing.T) {
	admin := sitetest.New(t).Admin("Keeper")
	for _, bad := range [][2]string{{"diamonds", "0"}, {"diamonds", "10001"}, {"uses", "1001"}, {"days", "366"}, {"note", strings.Repeat("é", 61)}} {
		page := admin.Post(vouchersPage, bad[0], bad[1], "diamonds", "5")
		if page.Attr("[aria-invalid]", "name") != bad[0] || page.Attr("[aria-invalid]", "value") != bad[1] || page.Has("[data-voucher]") {
			t.Errorf("%v: %s", bad, page.Text("main"))
		}
	}
	admin.Post(vouchersPage, "diamonds", "10000", "uses", "1000", "days", "365", "note", strings.Repeat("é", 60)).OK()
}

func TestOlderVouchersAreOnTheNextPage(t *testing.T) {
	site := sitetest.New(t)
	admin := site.Admin("Keeper")
	for i := range 51 {
		_, err := site.Store.IssueVoucher(t.Context(), shop.Voucher{Code: codes.Code(fmt.Sprint(i)), Diamonds: 1, Uses: 1, Created: time.UnixMilli(int64(i))})
		must(t, err)
	}
	if older := admin.Get(admin.Get(vouchersPage).Attr("[rel=next]", "href")); older.Data("voucher") != "0" || older.Has("[rel=next]") {
		t.Errorf("got %v", older.All("data-voucher"))
	}
}
