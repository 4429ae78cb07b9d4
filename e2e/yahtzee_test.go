package e2e

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// yahtzeeMove presses a button by keyboard, which the guard against double taps lets through, and waits for the move.
func (b *browser) yahtzeeMove(selector string) {
	b.t.Helper()
	before := b.data("version")
	b.waitGone(".htmx-request")
	await[bool](b, selector, "("+visible(selector)+".focus(), true)")
	b.press(kb.Enter)
	b.wait(fmt.Sprintf(`#yz-game:not([data-version=%q])`, before))
	b.waitGone(".htmx-request")
}

func (b *browser) yahtzeeTurns(turns int) {
	b.t.Helper()
	for range turns {
		b.yahtzeeMove("#yz-roll")
		b.yahtzeeMove("button[name=box]")
	}
}

func (b *browser) yahtzeeDice() string {
	b.t.Helper()
	b.wait(".die-hold")
	return eval[string](b, `[...document.querySelectorAll(".die-hold svg")].map(die => die.ariaLabel).join("")`)
}

// awaitYahtzeeCoach waits for the solve, which on a busy machine could outlast the service worker's patience.
func (s *server) awaitYahtzeeCoach() {
	s.t.Helper()
	answer, err := http.Get(s.url + "/yahtzee/coach?dice=12345")
	must(s.t, err)
	must(s.t, answer.Body.Close())
}

func TestYahtzeeWholeGame(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.awaitYahtzeeCoach()
	b := open(t, s.url)
	b.visit("/yahtzee")
	b.audit("yahtzee menu")
	b.fill("#name", "Rosa")
	b.click("#yz-start")
	b.click("#yz-roll")
	b.wait(`[data-rolls-left="2"]`)
	first, game := b.yahtzeeDice(), b.path()
	b.auditLanguages("yahtzee game")
	for _, die := range []string{"1", "2", "3", "4"} {
		b.click(`[name=hold][value="` + die + `"]`)
	}
	b.yahtzeeMove("#yz-roll")
	b.yahtzeeMove("#yz-roll")
	last := b.yahtzeeDice()
	if last[:4] != first[:4] || b.text("#yz-roll") != "Choose a row" {
		t.Errorf("%s became %s, and the button says %s", first, last, b.text("#yz-roll"))
	}
	b.yahtzeeMove("[name=box][value=chance]")
	b.until(`document.activeElement.id === "yz-roll"`)
	b.yahtzeeMove("#yz-undo")
	b.reload()
	if b.yahtzeeDice() != last || b.data("rolls-left") != "0" {
		t.Errorf("undo and reload made %s of %s", b.yahtzeeDice(), last)
	}
	b.yahtzeeMove("[name=box][value=ones]")
	b.yahtzeeTurns(12)
	total := b.text(".yz-final")
	b.audit("yahtzee end")
	b.visit(game + "/review")
	b.wait("[data-luck]")
	b.audit("yahtzee review")
	b.visit("/yahtzee/top")
	if b.text(".leaderboard [aria-current=true] bdi") != "Rosa" || b.text(".leaderboard-score") != total {
		t.Errorf("a game of %s is listed as %s", total, b.text(".top-own"))
	}
	b.audit("yahtzee top")
	b.visit("/yahtzee/coach")
	b.fill("#dice", "1 2 3 3 5"+kb.Enter)
	b.wait(`[data-best="keep 33"]`)
	b.click("#yz-choices summary")
	b.audit("yahtzee coach")
}

func TestYahtzeeTapsCountOnce(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.awaitYahtzeeCoach()
	b := open(t, s.url)
	b.visit("/yahtzee")
	b.click(`[name=players][value="2"]`)
	b.click("#yz-start")
	b.wait("#yz-roll")
	// A double tap whose second half comes after the answer. Both events are made now, and so bear this time.
	eval[chromedp.Void](b, `window.taps = [1, 2].map(detail => new MouseEvent("click", {bubbles: true, cancelable: true, detail}))
		document.getElementById("yz-roll").dispatchEvent(taps[0])`)
	b.wait(`[data-rolls-left="2"]`)
	b.waitGone(".htmx-request")
	if eval[bool](b, `document.getElementById("yz-roll").dispatchEvent(taps[1])`) {
		t.Error("a double tap spent two rolls")
	}
	b.click("#yz-all summary")
	// The next player rolls before the score has been answered.
	eval[chromedp.Void](b, `document.querySelector("[name=box][value=chance]").click(); document.getElementById("yz-roll").click()`)
	b.wait(`[data-version="5"] [data-rolls-left="2"]`)
	b.wait("#yz-all[open]")
	b.click("#yz-ask summary")
	b.yahtzeeMove("#yz-ask button")
	b.wait(`[data-ranked="false"] [data-hint]`)
	b.audit("yahtzee party")

	b.scriptsOff()
	b.reload()
	b.click("[name=box][value=chance]")
	b.wait(`[data-version="7"]`)
	b.click("#yz-roll")
	b.wait(`[data-version="8"] [data-preview]`)
}

func TestYahtzeeGoesOnOfflineByConsent(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := openWithWorker(t, s.url)
	b.visit("/yahtzee")
	b.wait(`[data-offline="ready"]`)
	b.click("#yz-start")
	b.yahtzeeMove("#yz-roll")
	game, first := b.path(), b.yahtzeeDice()
	await[bool](b, "the throw to be on the device", heldDocuments+`.then(all => all.some(one => one.document.version === 3) || null)`)

	s.stop()
	b.click("#yz-ask summary")
	b.click("#yz-ask button")
	b.wait(`[data-ranked="true"] [data-refusal="yahtzee.refused.offline"]`)
	for _, agreed := range []bool{false, true} {
		b.visit(game)
		if b.yahtzeeDice() != first || b.data("ranked") != "true" {
			t.Fatal("the question alone changed the game")
		}
		for die := range 4 {
			b.click(`[name=hold][value="` + strconv.Itoa(die+1) + `"]`)
		}
		b.click("#yz-roll")
		b.wait(`#notice [data-refusal="saved.ranked"]`)
		b.waitGone(".htmx-request")
		if b.count("[name=hold]:checked") != 4 {
			t.Error("the question let go of the dice")
		}
		if agreed {
			b.audit("yahtzee consent")
			b.click("#notice button")
		}
	}
	b.wait(`[data-ranked="false"] [data-rolls-left="1"]`)
	if now := b.yahtzeeDice(); now[:4] != first[:4] {
		t.Errorf("the consent lost the holds: %s became %s", first, now)
	}
	b.yahtzeeMove("button[name=box]")
	b.yahtzeeTurns(12)
	total := b.data("total")
	b.click("#yz-end a")
	b.wait("#needs-server")

	s.start()
	s.awaitYahtzeeCoach()
	b.awaitSynced()
	b.visit(game + "/review")
	if got := b.text(".verdict-sum div:last-child dd"); got != total {
		t.Errorf("the server reviews a game of %s, not %s", got, total)
	}
	b.visit("/yahtzee/top")
	b.wait(".top-empty")
}
