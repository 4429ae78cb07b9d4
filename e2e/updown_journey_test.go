package e2e

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"parlour/models/updown"
)

// The answer to the first pick never comes, as on a slow line where the stream overtakes it.
const holdFirstAnswer = `window.fetch = (send => {
	let picks = 0
	return (address, ...rest) => {
		const answer = send(address, ...rest)
		return String(address).endsWith("/play") && picks++ === 0 ? new Promise(() => {}) : answer
	}
})(window.fetch.bind(window)), undefined`

func TestFromSignUpToTheRanking(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	b := open(t, server.url)
	b.signUp("Rosalind")

	// A streak of 20 earns all four gifts, and a tie on the way one more.
	table := openTable(server, b, "4")
	b.click(startButton)
	eval[chromedp.Void](b, holdFirstAnswer)
	points, forEven := updown.WrongPoints, 0
	for streak := 1; streak <= 20; streak++ {
		r := table.round(streak)
		b.click(r.card(r.right))
		time.Sleep(doubleTap)
		points += r.right.Points(streak)
		if r.right == updown.Even {
			forEven = 5
		}
	}
	last := table.round(21)
	b.click(last.card(last.wrong))
	b.click("#gifts-earned button")

	diamonds := 3 + 5 + 15 + 50 + forEven
	b.wait(`[data-gift$="/20"]`)
	b.click("#claim-all button")
	b.wait(fmt.Sprintf(`[data-received="%d"]`, diamonds))

	b.click(".room-link")
	b.click(".door-character")
	b.click("label:has(#rack-hat)")
	b.click("label:has(#hat-party)")
	b.click(`[data-lacking="hat-party"]`)
	b.click("#buy button")
	b.wait("[data-bought]")

	b.click(".room-link")
	b.wait(fmt.Sprintf(`.hall [data-diamonds="%d"]`, diamonds-25))
	bareheaded := b.attr(".hall-figure img", "src")
	b.click(".door-character")
	b.click("label:has(#rack-hat)")
	b.click("label:has(#hat-party)")
	b.waitGone(`.dressing-stage img[src="` + bareheaded + `"]`)
	b.click("#save")
	b.wait("[data-saved]")
	dressed := b.attr(".dressing-stage img", "src")

	table = openTable(server, b, "4")
	b.click(startButton)
	first := table.round(1)
	b.wait(`#seats img[src="` + dressed + `"]`)
	b.wait(first.card(updown.Pass) + `[data-held="1"]`)
	b.audit("table with special cards")
	b.click(first.card(updown.Pass))
	second := table.round(2)
	b.wait(`#guess-pass[data-held="0"][aria-disabled=true]`)
	b.click(second.card(second.right))
	b.wait(table.round(3).card(updown.Leap))
	b.click("#leave button")
	points += second.right.Points(1) + updown.WrongPoints

	b.wait(`.hall-figure img[src="` + dressed + `"]`)
	b.screenshot("menu of an account")
	b.click(".door-rankings")
	if own := `[data-place="1"][aria-current=true]`; b.attr(own, "data-score") != strconv.Itoa(points) {
		t.Errorf("the ranking says %q, want %d points", b.text(own), points)
	}
	b.click(`.ranks-tabs [href$="/streaks"]`)
	b.wait(`[data-best-streak="20"]`)
}
