package e2e

import (
	"net/http"
	"path"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"parlour/handlers/updown/shop/stripepay/stripetest"
)

func TestShopFromAVoucherToAPaidPack(t *testing.T) {
	t.Parallel()
	stripe := stripetest.Start(t)
	server := startServer(t, "--stripe-api", stripe.URL, "--stripe-key", stripetest.Key, "--stripe-webhook-secret", stripetest.Secret)
	b := newAdmin(server, openWithWorker)
	b.visit("/admin/vouchers")
	b.fill("#diamonds", "30"+kb.Enter)
	code := b.text(".admin-code")
	b.audit("admin vouchers")

	b.visit("/updown/shop/diamonds")
	b.fill("#code", code+kb.Enter)
	b.wait(`[data-received="30"]`)
	b.auditLanguages("shop diamonds")

	b.click(`.shop-tabs [href="/updown/shop"]`)
	b.wait(`[data-ware="leap"]`)
	b.audit("shop cards")
	b.click(`[data-ware="leap"] a`)
	b.click("#buy button")
	b.wait("[data-bought]")
	b.wait(`[data-diamonds="17"]`)
	b.audit("shop bought")

	// The way to another origin and back, past the content security policy and the service worker.
	b.until(`navigator.serviceWorker.controller !== null`)
	b.click(".shop-balance")
	b.click(`[data-pack="500"]`)
	b.click("#pay")
	b.wait(`[data-order="open"] [data-diamonds="17"]`)
	answer, err := http.DefaultClient.Do(stripetest.Paid(path.Base(b.path())).Request(t.Context(), server.url))
	must(t, err)
	must(t, answer.Body.Close())
	b.wait(`[data-order="paid"] [data-diamonds="517"]`)

	b.click(`.shop-tabs [href="/updown/shop/history"]`)
	b.wait(`[data-entry="pack"][data-amount="500"]`)
	b.audit("shop history")
}
