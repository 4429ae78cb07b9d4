package e2e

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"parlour/models/nickname"
	"parlour/models/store/storetest"
	"parlour/models/updown/fairplay"
)

// fairFlag has an account flagged twice, as the sweep would within a minute.
func fairFlag(s *server, name string) {
	s.t.Helper()
	s.stop()
	db := storetest.Open(s.t, filepath.Join(s.data, "parlour.db"))
	flagged, err := db.AccountNamed(s.t.Context(), name)
	must(s.t, err)
	for _, timing := range []func(int) int{storetest.LikeAMachine, storetest.LikeAMachine, storetest.LikeAPerson} {
		storetest.Picks(s.t, db, flagged.Player, fairplay.ShortWindow, timing)
		_, _, err = db.JudgeWindow(s.t.Context(), flagged.Player, 42, time.Now())
		must(s.t, err)
	}
	s.start()
}

func TestFairPlayFromAChallengeToAGrantedAppeal(t *testing.T) {
	t.Parallel()
	server := startServer(t)
	robin := open(t, server.url)
	robin.visit("/account/signup")
	robin.fill("[name=name]", "Robin")
	robin.fill("[name=password]", adminPassword+kb.Enter)
	robin.wait("[data-recovery-code]")
	fairFlag(server, "Robin")

	admin := newAdmin(server, open)
	admin.visit("/updown")
	eval[bool](admin, `document.querySelector('form[action="/updown/lobbies"]').submit(), true`)
	admin.wait("#start")
	table := admin.path()

	robin.visit(table)
	robin.click("#join button")
	robin.wait("#challenge")
	robin.auditLanguages("fair challenge")
	for i, word := range eval[[]string](robin, `[...document.querySelectorAll("#challenge label")].map(label => label.innerText)`) {
		if slices.Contains(nickname.Animals, strings.ToLower(strings.TrimSpace(word))) {
			robin.click(`[name=word][value="` + strconv.Itoa(i) + `"]`)
		}
	}
	robin.press(kb.Enter)
	robin.click("#passed button")
	robin.wait("#leave")

	admin.click(`a[href^="/updown/report"]`)
	admin.click(`[name=reason][value=bot]`)
	admin.audit("fair report")
	admin.click("#report button")
	admin.wait("#reported")

	admin.visit("/admin/fairplay")
	admin.wait(`#queue [data-reports="1"]`)
	admin.audit("fair queue")
	admin.click("#queue a")
	admin.click("#ban summary")
	admin.audit("fair case")
	admin.click(`[name=reason][value=bot]`)
	admin.fill("#note", "Every pick took 0.7 seconds."+kb.Enter)
	admin.wait("[data-ban]")

	robin.wait(`[data-ban="bot"]`) // the open table leads there by itself
	robin.audit("fair ban")
	robin.fill("#plea", "I play with a switch.")
	robin.click("#appeal button")
	robin.wait(`[data-appeal="waiting"]`)
	admin.reload()
	admin.click("[value=grant]")
	admin.wait("#clear")
	robin.reload()
	robin.wait("#not-banned")
}
