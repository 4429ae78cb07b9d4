package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *browser) signUp(name string) {
	b.t.Helper()
	b.visit("/account/signup")
	b.enterAccount(name)
	b.wait("[data-recovery-code]")
}

// enterAccount fills in the open sign-up or sign-in form, and sends it.
func (b *browser) enterAccount(name string) {
	b.t.Helper()
	b.fill("#name", name)
	b.fill("#password", "three green dice"+kb.Enter)
}

func TestAGuestSignsUpAndFindsEverythingElsewhere(t *testing.T) {
	t.Parallel()
	site := startServer(t).url
	home, school := open(t, site), open(t, site)
	home.visit("/jass")
	slate := home.anotherSlate()
	home.chalk(57, 57)
	home.visit("/updown/practice")
	home.click("#deal button")
	card, game := home.data("card"), home.path()

	home.click(".account-link")
	home.click(`[name=still]`)
	home.click(`[action="/account/settings"] button`)
	home.wait(".account-done")
	home.audit("account of a guest")
	home.click(`main [href="/account/signup"]`)
	home.enterAccount("Al")
	home.wait(`[data-refusal="account.name_length"]`)
	home.audit("sign-up refused")
	home.enterAccount("Rösli")
	home.wait("[data-recovery-code]")
	home.audit("recovery code")
	home.click("#code-kept")
	home.wait(`main [href="/dice"]`)

	school.scriptsOff()
	school.visit("/account/signin")
	school.enterAccount("RÖSLI")
	school.wait(`[data-motion="reduce"] [data-account="Rösli"]`)
	school.expectSlate(slate, 1, 57)
	school.visit(game)
	if got := school.data("card"); got != card {
		t.Errorf("the second browser faces %s, the first %s", got, card)
	}

	home.visit("/account/games")
	home.wait(`main a[href="` + game + `"]`)
	home.audit("your games")

	home.visit("/account")
	home.auditLanguages("account")
	home.click(`[action="/account/signout"] button`)
	home.until(`location.pathname === "/"`)
	home.visit("/account/signin")
	home.audit("sign-in")
	home.visit(slate)
	home.wait(`[data-refusal="error.not_found"]`)
}

func TestOfflineMovesReachTheirAccountAndNobodyElse(t *testing.T) {
	t.Parallel()
	line := startServer(t).proxy()
	b := openWithWorker(t, line.url)
	b.signUp("Linh")
	slate := b.readySlate()
	b.chalk(10, 10)
	b.awaitSynced()
	account := b.newTab()
	account.visit("/account")
	account.awaitWorker()

	line.set(badGateway)
	b.chalk(20, 30)
	b.visit("/offline")
	account.click(`[action="/account/signout"] .buttons button`)
	account.wait(".offline-unsynced")

	// The session ends before the move gets through, as by a new password on another device.
	_, err := chromedp.Call(account.ctx, network.ClearBrowserCookies, cdp.Empty{})
	must(t, err)
	line.set(healthy)
	account.until(heldDocuments + ".then(all => all.length === 0)")
	account.visit("/jass")
	account.anotherSlate()
	account.visit("/account")
	account.wait("#offline-others")
	if got := eval[int](account, `fetch("/account/export").then(r => r.json()).then(file => file.data.documents.length)`); got != 1 {
		t.Errorf("the next player has %d games, want only their own", got)
	}

	account.visit("/account/signin")
	account.enterAccount("Linh")
	account.wait(`[data-account="Linh"]`)
	account.awaitSynced()
	account.expectSlate(slate, 2, 30)
}
