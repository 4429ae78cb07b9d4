package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestOfflineReplayOfALiveGame(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := openWithWorker(t, s.url)
	table := openTable(s, b, "8")
	b.awaitWorker()
	b.click(startButton)
	first := table.round(1)
	b.click(first.card(first.right))
	second := table.round(2)
	b.click(second.card(second.wrong))
	replay := b.attr(`a[href^="/updown/games/"]`, "href")
	b.until(keptPage(replay))

	s.stop()
	b.visit(table.address)
	b.wait("#needs-server")
	b.wait(".kept-pages a")
	b.audit("needs the server")
	b.click(fmt.Sprintf(`.kept-pages a[href$=%q]`, replay))
	b.wait(`#offline-away [data-when="reading"]`)
	b.wait(".steps > :nth-child(1)")
	b.click(".stepper-next")
	b.wait(".steps > :nth-child(2)")
	b.waitGone(".steps > :nth-child(1)")

	b.visit("/")
	b.click(`form[action="/updown/quick"] button`)
	b.wait("#needs-server")
	b.visit("/updown")
	b.wait("#offline-away")
	s.start()
	b.wait("#own-table") // by itself
}

func TestLiveTableResumesAfter15SecondsOffline(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	line := s.proxy()
	b := openWithWorker(t, line.url)
	table := openTable(s, b, "8")
	b.awaitWorker()
	b.click(startButton)
	b.wait(playable)
	b.mark()

	line.set(silent)
	b.skipTime(15 * time.Second)
	b.wait("#reconnecting")
	line.set(healthy)
	b.waitGone("#reconnecting")
	cards := len(table.stored().Game.Cards)
	present := table.round(cards)
	b.click(present.card(present.right))
	next := table.round(cards + 1)
	b.wait(next.card(next.right))
	b.expectMark()
}

func TestOfflinePagesAreBoundedAndLeaveWithThePlayer(t *testing.T) {
	t.Parallel()
	b := openWithWorker(t, startServer(t).url)
	slate := b.readySlate()
	b.visit("/transfer")
	b.visit(slate + "/watch")
	b.visit("/updown")
	b.visit(slate)
	b.until(keptPage(slate))
	for _, address := range []string{"/transfer", slate + "/watch", "/updown"} {
		if eval[bool](b, keptPage(address)) {
			t.Errorf("%s is kept", address)
		}
	}

	eval[chromedp.Void](b, `for (let n = 0; n < 70; n++) navigator.serviceWorker.controller.postMessage({type: "keep", address: "/?" + n})`)
	b.until(`caches.open("pages").then(cache => cache.keys()).then(keys => keys.filter(key => key.url.includes("?")).length === 60)`)
	b.until(keptPage(slate) + ".then(kept => !kept)")
	b.until(keptPage("/offline"))

	b.visit(slate)
	b.until(keptPage(slate))
	_, err := chromedp.Call(b.ctx, network.ClearBrowserCookies, cdp.Empty{})
	must(t, err)
	b.visit("/updown")
	if eval[bool](b, keptPage(slate)) || eval[int](b, heldDocuments+".then(all => all.length)") > 0 {
		t.Error("the last player's slate is still on the device")
	}
	b.until(keptPage("/offline"))
}

func TestOfflinePackSetting(t *testing.T) {
	t.Parallel()
	b := openWithWorker(t, startServer(t).url, chromedp.ExecPath(chromium(t))) // only the whole browser can install an app
	b.beforeEachPage(`Object.defineProperty(navigator, "connection", {value: {saveData: !localStorage.unmetered}})`)
	stayWithoutPack := func() {
		t.Helper()
		b.visit("/jass")
		b.attr(`[data-offline="absent"]`, "id")
		b.click(`footer a[href="/offline"]`)
		b.wait(`.pack-state [data-when="absent"]`)
	}
	stayWithoutPack()
	b.click("#pack-switch")
	b.wait(`.pack-state [data-when="ready"]`)
	b.wait(`.kept-pages a[href$="/jass"]`)
	b.auditLanguages("offline")
	b.click("#pack-switch")
	b.wait(`.pack-state [data-when="absent"]`)
	eval[string](b, `localStorage.unmetered = "yes"`)
	stayWithoutPack() // removed is removed

	problems, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	must(t, err)
	for _, problem := range problems.InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}
}

func TestOfflineSaysWhyItIsOff(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	for reason, script := range map[string]string{
		"insecure": `delete Navigator.prototype.serviceWorker; Object.defineProperty(window, "isSecureContext", {value: false})`,
		"refused":  `ServiceWorkerContainer.prototype.register = () => Promise.reject(new DOMException("", "SecurityError"))`,
	} {
		b := openWithWorker(t, s.url)
		b.beforeEachPage(script)
		b.visit("/jass")
		b.anotherSlate()
		b.chalk(5, 5)
		b.wait(fmt.Sprintf(`#offline-state [data-when=%q]`, reason))
		b.visit("/offline")
		b.wait(fmt.Sprintf(`.pack-state [data-when=%q]`, reason))
		b.waitGone("#pack-switch")
	}
}

func TestOfflineWithoutThePack(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.stop()
	overlay := filepath.Join(s.data, "overlay.json")
	must(t, os.WriteFile(overlay, []byte(`{"Replace": {"static/pack/built/rooms.wasm.gz": ""}}`), 0o600))
	s.binary = filepath.Join(buildFolder, "packless.exe")
	must(t, goCommand("build", "-buildvcs=false", "-overlay", overlay, "-o", s.binary, "."))
	s.start()

	b := openWithWorker(t, s.url)
	b.visit("/jass")
	b.awaitWorker()
	slate := b.anotherSlate()
	b.chalk(5, 5)
	b.visit(slate + "/replay")
	b.until(keptPage(slate + "/replay"))
	s.stop()
	b.reload()
	b.wait(".steps")
	b.visit("/offline")
	b.wait(`.pack-state [data-when="unbuilt"]`)
	b.visit(slate)
	b.submitPoints(7)
	b.wait("#unreachable")
}

func TestWorkerDoesNotVouchForAnotherSitesForm(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := openWithWorker(t, s.url)
	slate := b.readySlate()
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!DOCTYPE html><form method="post" action="%s/entries"><input name="team" value="A"><button name="points" value="9">Go</button></form>`, s.url+slate)
	}))
	defer other.Close()
	b.do(chromedp.Navigate(other.URL))
	b.click("button")
	b.wait(`[data-refusal="error.forbidden"]`)
	b.expectSlate(slate, 0, 0)
}
