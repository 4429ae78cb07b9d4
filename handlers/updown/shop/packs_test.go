package shop_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/handlers/updown/shop/stripepay"
	"parlour/handlers/updown/shop/stripepay/stripetest"
	"parlour/handlers/web"
)

const (
	checkoutPage = "/updown/shop/checkout"
	orders       = "/updown/shop/orders/"
)

// selling offers 100 Diamonds for 2 francs, through a stand-in.
func selling(t *testing.T, stripe *stripetest.Stripe, key string) func(*handlers.Config) {
	t.Helper()
	checkout, err := stripepay.Options{
		StripeKey: key, StripeWebhookSecret: stripetest.Secret, StripeAPI: stripe.URL,
		StripeCurrency: "CHF", StripePacks: map[int]int{100: 200, 2000: 2505},
	}.Checkout()
	must(t, err)
	return func(c *handlers.Config) { c.Checkout = checkout }
}

// order returns the id of a new Checkout session.
func (c customer) order(fields ...string) string {
	c.t.Helper()
	return path.Base(c.Post(checkoutPage, append(fields, "pack", "100")...).OK().Attr("[data-checkout]", "href"))
}

func deliver(t *testing.T, site *sitetest.Site, events ...stripetest.Event) {
	t.Helper()
	for _, event := range events {
		site.Browser().For(t).Do(event.Request(t.Context(), "http://example.com")).OK()
	}
}

func TestOnlyTheWebhookCreditsAPack(t *testing.T) {
	stripe := stripetest.Start(t)
	site := sitetest.New(t, selling(t, stripe, stripetest.Key))
	linh := newCustomer(t, site, "Linh", 0)
	shelf := linh.Get(diamondsPage)
	if got := shelf.Text(`[data-pack="2000"]`); !strings.Contains(got, "2,000 Diamonds") || !strings.Contains(got, "25.05") {
		t.Errorf("the large pack is %q", got)
	}
	token := hidden(shelf, "#packs").Get("token")
	id := linh.order("token", token)
	again := linh.Post(checkoutPage, "token", token, "pack", "100").OK()
	if again.Header.Get("Refresh") != "0; url="+stripe.URL+"/pay/"+id || again.Header.Get("Content-Security-Policy") != web.ContentPolicy {
		t.Errorf("a second tap has the headers %v", again.Header)
	}
	asked := stripe.Session(id)
	if asked.Get("line_items[0][price_data][unit_amount]") != "200" || asked.Get("line_items[0][price_data][currency]") != "chf" ||
		strings.Contains(asked.Encode(), linh.id) || strings.Contains(asked.Encode(), "Linh") {
		t.Errorf("Stripe was told %v", asked)
	}

	if page := linh.Get(stripe.ReturnAddress(id)).OK(); page.Data("order") != "open" || page.Data("diamonds") != "0" || !page.Has("[hx-get]") {
		t.Errorf("before the event: %s", page.Text("main"))
	}
	deliver(t, site, stripetest.Paid(id))
	if page := linh.HTMX().Get(orders + id).OK(); page.Data("order") != "paid" || page.Data("diamonds") != "100" || page.Has("[hx-get]") {
		t.Errorf("after the event: %s", page.Text("#order"))
	}
	newCustomer(t, site, "Other", 0).Get(orders + id).Expect(http.StatusNotFound)
	if got := site.Browser().Get(orders+id).Attr("[name=next]", "value"); got != orders+id {
		t.Errorf("signing in would lead to %s", got)
	}
}

func TestACheckoutThatCannotStartSaysWhy(t *testing.T) {
	site := sitetest.New(t, selling(t, stripetest.Start(t), "sk_test_revoked"))
	linh := newCustomer(t, site, "Linh", 0)
	linh.Post(checkoutPage, "pack", "100").Refused("shop.packs.unavailable")
	linh.Post(checkoutPage, "pack", "101").Refused("shop.packs.unknown")
	site.Browser().Post(checkoutPage, "pack", "100").Refused("shop.needs_account")
	if got := linh.Get(checkoutPage).OK().Path; got != diamondsPage {
		t.Errorf("a reload leads to %s", got)
	}
}

func TestTheEleventhUnpaidOrderInAnHourIsRefused(t *testing.T) {
	site := sitetest.New(t, selling(t, stripetest.Start(t), stripetest.Key))
	linh := newCustomer(t, site, "Linh", 0)
	deliver(t, site, stripetest.Paid(linh.order()))
	for range 10 {
		linh.order()
	}
	linh.Post(checkoutPage, "pack", "100").Refused("shop.packs.too_often")
	site.Advance(time.Hour)
	linh.order()
}
