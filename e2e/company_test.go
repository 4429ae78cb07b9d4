package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestThreeFinishYahtzeeWhileAFourthWatchesAndTheServerIsKilled(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	players, watcher := []*browser{open(t, s.url), open(t, s.url), open(t, s.url)}, open(t, s.url)
	host := players[0]
	host.visit("/yahtzee")
	host.click("#open-table button")
	code := host.data("code")
	for i, friend := range []*browser{players[1], players[2], watcher} {
		friend.visit("/")
		friend.fill("#class-code", strings.ToLower(code))
		friend.click("#home-join")
		if friend != watcher {
			friend.fill("#join #name", []string{"Ben", "Cy"}[i])
			friend.click("#join button")
			friend.wait("#naming")
		}
	}
	host.wait(`[data-seat="2"]`)
	host.audit("table-waiting")
	host.click("#start")
	for turn := range 39 {
		if turn == 20 {
			s.kill()
			s.start()
		}
		player := players[turn%3]
		player.click("#yz-roll")
		player.wait(`#yz-roll[data-rolls-left="2"]`)
		if turn == 0 {
			player.click(".die-hold:nth-child(2)")
			watcher.until(`document.querySelector('[name=hold][value="2"]').checked`)
			players[1].click("#emote-row [value=wow]")
			watcher.wait("#said [data-emote=wow]")
			watcher.screenshot("table-watching")
			player.audit("table-yahtzee")
		}
		player.click("button[name=box]")
		player.waitGone("button[name=box]")
	}
	watcher.wait("#yz-end")
	host.audit("table-over")
	watcher.click("#review")
	watcher.wait("#by-skill li:nth-child(3)")
	watcher.audit("table-review")
	host.click("#replay")
	host.click("#later")
	host.wait(".die-thrown")
	host.audit("table-replay")
}

// startClocks makes the first move of each side.
func startClocks(red, black *browser) {
	red.t.Helper()
	red.wait(".players")
	red.tapMove("h2e2")
	black.awaitPlies(1)
	black.tapMove("h9g7")
	red.wait(".player.red .clock.running")
}

func TestABlitzGameIsLostOnTime(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	red, black := open(t, s.url), open(t, s.url)
	red.visit("/cotuong/lobby")
	red.audit("cotuong-lobby")
	red.visit("/cotuong")
	eval[bool](red, `!!(document.querySelector("[name=clock]").selectedOptions[0].value = "15+0")`)
	red.click("[name=opponent][value=link]")
	red.wait("#sheet-invite")
	black.visit(red.path())
	black.click("#sheet-join button")
	startClocks(red, black)
	if size := eval[float64](red, `(({width, height}) => Math.min(width, height))(document.querySelector("#point-e0").getBoundingClientRect())`); size < 44 {
		t.Errorf("a point is %.1f px", size)
	}
	red.audit("cotuong-clocks")
	black.wait(`#board[data-status="timeout"][data-result="black"]`)
	red.wait("#sheet-result #rematch")
}

func TestASecretRollReachesNoOtherPlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	host, rogue, bard := open(t, s.url), open(t, s.url), open(t, s.url)
	host.visit("/dice")
	host.click("#open-tray")
	host.wait("#tray-form")
	for _, player := range []*browser{rogue, bard} {
		player.visit(host.path())
		player.click("#join button")
		player.wait("#tray-form")
	}
	eval[bool](bard, `(window.heard = "", document.addEventListener("htmx:sse:before:message", (e) => (heard += e.detail.message.data)), true)`)
	bard.fill("#label", "half typed")
	host.click(`[name=saved][value="d20"]`)
	rogue.wait("#roll-1")
	rogue.fill("#label", "Pickpocket")
	rogue.click("[name=secret]")
	rogue.click("#tray-roll")
	host.wait("#roll-2 [data-total]")
	bard.wait("#roll-2")
	bard.until(`heard.includes("roll-2") && !(heard + document.body.innerHTML).includes("Pickpocket") && !document.querySelector("#roll-2 [data-total]")`)
	bard.until(`document.getElementById("label").value === "half typed"`)
	host.audit("tray")
	host.visit("/")
	host.audit("home-tables")
	host.visit("/notifications")
	host.audit("notifications")
}

func TestACardIsDraggedToTheTableAndNoSlipPlaysOne(t *testing.T) {
	t.Parallel()
	b := open(t, startServer(t).url)
	b.visit("/updown")
	b.click(`form[action="/updown/quick"] button`)
	b.wait(`#guess-up[aria-disabled="false"]`)
	eval[bool](b, `(window.picks = 0, document.addEventListener("submit", (e) => { picks++; e.preventDefault(); e.stopPropagation() }, true), true)`)
	b.click(".languages summary")
	b.press(kb.ArrowUp)
	b.press(kb.Escape)
	eval[bool](b, `[1, 2].every(() => (document.getElementById("guess-up").dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1})), true))`)
	b.until(`picks === 1`)
	eval[bool](b, `[["pointerdown", "guess-down"], ["pointermove", "arena"], ["pointerup", "arena"]].every(([type, id]) => {
		const {x, y, width, height} = document.getElementById(id).getBoundingClientRect();
		return document.getElementById("guess-down").dispatchEvent(new PointerEvent(type, {bubbles: true, isPrimary: true, clientX: x + width / 2, clientY: y + height / 2}));
	})`)
	b.until(`picks === 2`)
	b.wait(".standings")
	b.until(`document.querySelector("#ready button").getBoundingClientRect().bottom <= innerHeight`)
	b.audit("updown-result")
}

func TestDecathlonWithAComputerPlayer(t *testing.T) {
	t.Parallel()
	b := open(t, startServer(t).url)
	b.visit("/decathlon")
	b.click("#open-table button")
	b.click("#add-seat summary")
	b.click(`[name=computer][value="3"]`)
	b.wait(`[data-seat="1"] .computer`)
	b.click("#start")
	b.wait(".turn.own")
	b.click("#control-0")
	b.wait("#table .die-thrown")
	b.audit("table-decathlon")
}

func TestARatedGameLeadsToTheProfile(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	red, black := open(t, s.url), open(t, s.url)
	for name, player := range map[string]*browser{"Lan": red, "Minh": black} {
		player.signUp(name)
		player.visit("/cotuong/lobby")
		player.click(`[name=clock][value="300+3"]`)
		player.wait("#board")
	}
	red.wait(".players")
	if red.count("#point-h2.own") == 0 {
		red, black = black, red
	}
	startClocks(red, black)
	eval[bool](black, `(document.querySelector('form[action$="/resign"]').submit(), true)`)
	red.wait("#sheet-result")
	red.visit("/cotuong")
	red.click("#to-profile")
	red.wait(`[data-rating="1662"]`)
	red.audit("cotuong-profile")
}
