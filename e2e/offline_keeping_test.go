package e2e

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"parlour/models/store/storetest"
)

func TestOfflineBehindAProxyThatSays404(t *testing.T) {
	t.Parallel()
	line := startServer(t).proxy()
	b := openWithWorker(t, line.url)
	b.beforeEachPage(`navigator.storage.persist = async () => (localStorage.persisted = true)`)
	slate := b.readySlate()
	b.chalk(10, 10)
	b.awaitSynced()
	b.visit("/privacy")
	b.until(keptPage("/privacy"))

	line.set(notFound)
	b.visit("/privacy")
	b.wait("#guests")
	b.visit(slate)
	b.chalk(20, 30)
	b.until(`localStorage.persisted`)
	line.set(healthy)
	b.awaitSynced()
	b.expectSlate(slate, 2, 30)
}

func TestOfflineMovesOfAGuestAreNotGivenToAStranger(t *testing.T) {
	t.Parallel()
	line := startServer(t).proxy()
	other := open(t, line.url)
	other.signUp("Linh")

	b := openWithWorker(t, line.url)
	b.readySlate()
	b.awaitSynced()
	line.set(badGateway)
	b.chalk(20, 20)
	_, err := chromedp.Call(b.ctx, network.ClearBrowserCookies, cdp.Empty{})
	must(t, err)
	line.set(healthy)
	b.visit("/account/signin")
	b.enterAccount("Linh")
	b.wait(`[data-account="Linh"]`)
	b.wait("#offline-others")
	if got := eval[int](b, `fetch("/account/export").then(r => r.json()).then(file => file.data.documents?.length ?? 0)`); got != 0 {
		t.Errorf("the account has %d games of the guest's", got)
	}
}

func TestOfflineRoomClosesAtTheNextContact(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := openWithWorker(t, s.url)
	slate := b.readySlate()
	s.stop()
	_, err := storetest.Open(t, filepath.Join(s.data, "parlour.db")).SetSwitch(t.Context(), "jass", false)
	must(t, err)
	s.start()
	b.visit("/")
	s.stop()
	b.visit(slate)
	b.wait(`[data-refusal="news.room_closed"]`)
}
