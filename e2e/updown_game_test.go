package e2e

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"parlour/models/updown"
)

// The result shows for a few seconds only, so each page notes it as it appears.
const noteResult = `new MutationObserver(() => {
	const table = document.querySelector("#table[data-phase=over]")
	if (table) window.result ??= {...table.dataset}
}).observe(document.body, {subtree: true, attributes: true, childList: true})`

func TestThreeBrowsersPlayThroughARestart(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	host, guest, late := openWithWorker(t, server.url), openWithWorker(t, server.url), openWithWorker(t, server.url)
	everyone := []*browser{host, guest, late}
	table := openTable(server, host, "8")
	table.join(guest)
	host.awaitSeated(2)
	late.visit("/")
	host.click(startButton)

	points := map[*browser]int{}
	play := func(b *browser, r round, guess updown.Guess) {
		t.Helper()
		b.click(r.card(guess))
		b.waitGone(r.card(guess))
		if guess == r.right {
			points[b] += guess.Points(1) // no streak here is long enough to multiply
		} else {
			points[b] += updown.WrongPoints
		}
	}

	first := table.round(1)
	play(host, first, first.right)
	guest.wait("#seats .is-played")
	play(guest, first, first.right)

	second := table.round(2)
	table.join(late)
	if late.count(playable) > 0 {
		t.Error("the joiner can play before the next card")
	}
	play(host, second, second.right)
	play(guest, second, second.right)

	third := table.round(3)
	play(host, third, third.right)
	for _, b := range everyone {
		eval[chromedp.Void](b, noteResult) // and lost if a page should reload
	}
	server.kill()
	for _, b := range everyone {
		b.wait("#reconnecting")
	}
	server.start()
	for _, b := range everyone {
		b.waitGone("#reconnecting")
	}
	play(guest, third, third.wrong)
	play(late, third, third.right)

	last := table.round(4)
	guest.wait("#table form#leave button.quiet")
	seed := table.stored().Game.Recipe.SeedText()
	play(host, last, last.wrong)
	play(late, last, last.wrong)
	for i, b := range everyone {
		if shown := await[map[string]string](b, "the result", "window.result"); shown["myPoints"] != strconv.Itoa(points[b]) || shown["seed"] != seed {
			t.Errorf("player %d was shown %v, want %d points and the seed", i, shown, points[b])
		}
	}
	for _, b := range everyone {
		b.click("#ready button")
	}
	table.round(1)
	guest.wait(playable)
	server.stop()
}

func TestArrowKeysPlay(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	b := open(t, server.url)
	table := openTable(server, b, "2")
	eval[chromedp.Void](b, fmt.Sprintf("document.querySelector(%q).focus()", startButton))
	b.press(kb.Enter)

	// Steer towards a deck on which every one of the three cards wins in turn.
	table.round(1)
	table.stage(b, func(stored *updown.Table) {
		for i := 0; !winsInTurn(stored, updown.Up, updown.Even, updown.Down, updown.Even); i++ {
			copy(stored.Game.Recipe.Seed, strconv.Itoa(i))
		}
		stored.Game.Cards = stored.Game.Recipe.Order()[:1]
	})
	for i, key := range []string{kb.ArrowUp, kb.ArrowLeft, kb.ArrowDown, kb.ArrowRight} {
		r := table.round(i + 1)
		b.wait(r.card(r.right))
		before := b.text("#status[role=status]")
		b.press(key)
		b.wait(table.round(i + 2).card(updown.Up))
		if b.text("#status[role=status]") == before {
			t.Errorf("round %d was not announced", i+2)
		}
	}
	if got, want := b.data("my-points"), strconv.Itoa(2*updown.RightPoints+2*updown.EvenPoints); got != want {
		t.Errorf("four right guesses gave %s points, want %s", got, want)
	}
}

func winsInTurn(table *updown.Table, guesses ...updown.Guess) bool {
	deck := table.Game.Recipe.Order()
	for i, guess := range guesses {
		if updown.RightGuess(deck[i], deck[i+1]) != guess {
			return false
		}
	}
	return true
}

func TestGameWithScriptsOff(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	b := open(t, server.url)
	b.scriptsOff()
	table := openTable(server, b, "2")
	if eval[bool](b, `"htmx" in window`) {
		t.Fatal("scripts ran")
	}
	eventually(t, "the start", func() bool { // a refresh can swallow a click
		if at, err := try(b, chromedp.Evaluate[[2]float64](clickable(startButton))); err == nil {
			_, _ = try(b, chromedp.MouseClickXY(at[0], at[1]))
		}
		return table.stored().Phase != updown.Waiting
	})
	first := table.round(1)
	b.click(first.card(first.right))
	second := table.round(2)
	b.wait(second.card(second.wrong))
	if got := b.data("my-points"); got != strconv.Itoa(first.right.Points(1)) {
		t.Errorf("a right guess gave %s points", got)
	}
	game := table.stored().Game.ID
	b.click(second.card(second.wrong))
	b.wait("#table[data-phase=over]")
	b.click("#ready button")
	table.round(1)
	b.wait(`#table:has(a[href*="` + game + `"]) ` + playable)
}
