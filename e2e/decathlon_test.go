package e2e

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// decathlonMove does something, and waits for the game to have moved on by exactly one move.
func (b *browser) decathlonMove(act func()) {
	b.t.Helper()
	version, err := strconv.Atoi(b.data("version"))
	must(b.t, err)
	act()
	b.wait(fmt.Sprintf(`[data-version="%d"]:not(:has(.htmx-request))`, version+1))
}

// decathlonPlayUntil presses buttons until the page has a match. It takes the last that neither
// skips nor asks for a hint, and runs in the page, since a game has a hundred moves.
func (b *browser) decathlonPlayUntil(selector string) {
	b.t.Helper()
	for eval[bool](b, fmt.Sprintf(`(async () => {
		const find = selector => document.querySelector(selector)
		for (let moves = 0; moves < 20 && !find(%[1]q); moves++) {
			const enabled = [...document.querySelectorAll("#felt button:enabled, #felt summary")]
			if (find("#end:enabled") && (enabled.length > 1 || !find("#thrown .die-thrown"))) throw Error("an attempt has ended untidily")
			const version = find("#decathlon").dataset.version
			enabled.findLast(button => button.matches("button:not([value=hint], [value=skip])")).click()
			while (find("#decathlon").dataset.version === version || find(".htmx-request")) await new Promise(next => setTimeout(next))
		}
		return !find(%[1]q)
	})()`, selector)) {
		b.checkWidth("decathlon on the way to " + selector)
	}
}

func TestDecathlonWholeGame(t *testing.T) {
	t.Parallel()
	b := open(t, startServer(t).url)
	b.visit("/decathlon")
	b.audit("decathlon menu")
	b.fill("#name", "Zoë")
	b.press(kb.Enter)

	b.decathlonMove(func() { b.click("#control-0") })
	b.decathlonMove(func() { b.press(kb.Tab + kb.Enter) })
	b.decathlonMove(func() { b.press(kb.Enter) })
	b.until(`document.activeElement.id === "end"`)
	b.decathlonMove(func() { b.press(kb.Enter) })
	b.wait(`[data-event="long_jump"]`)

	b.decathlonMove(func() { b.press(kb.Enter) }) // any first throw has a die for the run-up
	b.click("#control-0")
	b.wait(`[data-refusal="decathlon.refused.pick_one"]`)
	b.click("#thrown input")
	b.auditLanguages("decathlon run-up")
	b.click("#thrown input")
	b.decathlonMove(func() { b.click("#control-0") })
	if frozen := b.count(".dec-frozen .die"); frozen != 1 {
		t.Errorf("%d dice are frozen, want 1", frozen)
	}

	b.decathlonPlayUntil(`[data-event="pole_vault"] #end:enabled`)
	b.audit("decathlon pole vault")
	b.decathlonPlayUntil("#podium")
	total := b.data("total")
	b.audit("decathlon podium")
	b.click("#review")
	b.wait(".verdict")
	b.audit("decathlon review")
	b.visit("/decathlon/top")
	if name := b.text(`[data-score="` + total + `"] bdi`); name != "Zoë" {
		t.Errorf("the top 100 names %q", name)
	}
	b.visit("/decathlon/rules")
	b.audit("decathlon rules")
	b.visit("/decathlon/coach?event=long_jump&dice=11345")
	b.audit("decathlon coach")
}

func TestDecathlonDoubleTapCountsOnce(t *testing.T) {
	t.Parallel()
	b := open(t, startServer(t).url)
	b.visit("/decathlon")
	b.click("#start button")
	b.wait("#felt")
	// An event has the time at which it was made, however long the answer to the first tap takes.
	eval[chromedp.Void](b, `window.taps = [1, 2].map(detail => new MouseEvent("click", {bubbles: true, cancelable: true, detail})); 0`)
	const tap = `document.getElementById("control-0").dispatchEvent(taps.shift())`
	b.decathlonMove(func() { eval[bool](b, tap) })
	if eval[bool](b, tap) {
		t.Error("the second tap spent a rethrow")
	}
}

func TestDecathlonForSixWithoutScripts(t *testing.T) {
	t.Parallel()
	b := open(t, startServer(t).url)
	b.scriptsOff()
	b.resize(320, 640)
	b.visit("/decathlon")
	b.click(`[name=players][value="6"]`)
	b.fill("#name6", "Maximiliane Wolkenau")
	b.click("#start button")
	first := b.text(`.dec-order [aria-current="true"]`)
	b.decathlonMove(func() { b.click("#control-0") })
	b.click("#ask summary")
	b.decathlonMove(func() { b.click("#hint-anyway") })
	b.wait("[data-best]")
	b.checkWidth("decathlon for six")
	b.screenshot("decathlon for six")
	for _, button := range []string{"#control-1", "#control-1", "#end"} {
		b.decathlonMove(func() { b.click(button) })
	}
	if next := b.text(`.dec-order [aria-current="true"]`); next == first {
		t.Errorf("it is still the turn of %s", next)
	}
}

func TestDecathlonOffline(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	b := openWithWorker(t, s.url)
	b.visit("/decathlon")
	b.wait(`[data-offline="ready"]`)
	b.click("#start button")
	b.decathlonMove(func() { b.click("#control-0") })
	game := b.path()

	s.stop()
	b.click("#control-1")
	b.decathlonMove(func() { b.click(`[name="unranked"]`) })
	b.decathlonMove(func() { b.click("#hint") })
	b.wait("[data-best]")
	b.decathlonPlayUntil(`[data-event="shot_put"]`)
	total := b.data("total")
	b.click("#review")
	b.wait("#needs-server")
	b.visit("/decathlon/rules")
	b.wait(`[data-optimal="26.5288"]`)
	b.visit(game)

	s.start()
	b.awaitSynced()
	b.visit(game)
	b.decathlonMove(func() { b.click("#control-0") })
	b.wait("#unranked")
	if got := b.data("total"); got != total {
		t.Errorf("the total was %s offline, and is %s now", total, got)
	}
	b.click("#review")
	b.wait(".verdict")
}
