package fairplay_test

import (
	"bytes"
	"encoding/base64"
	"log"
	"log/slog"
	"net/http"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/shuffle"
	"parlour/models/store/storetest"
	"parlour/models/updown"
)

// incidental is what differs between two askings of the same: the next voucher's code, a new post's id,
// times of day, who comes and goes, and the count of changes, which also counts that.
var incidental = regexp.MustCompile(`name="(code|post|shown)" value="[^"]*"|"updated_ms":\d+|data-revision="\d+"|<time .*?</time>|(?s)<section id="company".*?</section>`)

// Two copies of one site differ only in the cards to come and in Ann's open pick. Whatever
// anybody else can ask for must be the same in both, so no spelling of a secret can slip through.
func TestNothingHoldsAFutureCardOrAnotherPlayersPick(t *testing.T) {
	var logged bytes.Buffer
	defer func(old *slog.Logger) {
		slog.SetDefault(old)
		log.SetOutput(os.Stderr)
	}(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug})))

	file := path.Join(t.TempDir(), "parlour.db")
	db := storetest.Open(t, file)
	site := sitetest.New(t, func(config *handlers.Config) { config.DB = db.DB })
	ann, ben, keeper := site.SignedUp("Ann"), site.SignedUp("Ben"), site.Admin("Keeper")
	annID, game := idOf(t, ann), deal(t, site, ann, ben)
	game.play(ann, true)
	game.play(ben, true)
	site.Stop()
	before := game.stored()

	viewers := map[string]*sitetest.Browser{"Ben": ben, "the admin": keeper, "a watcher": site.Browser()}
	world := func(guess updown.Guess, seed byte) map[string]string {
		copied := storetest.Open(t, copyOf(t, file))
		twin := sitetest.New(t, func(config *handlers.Config) { config.DB, config.Now = copied.DB, site.Now })
		as := func(browser *sitetest.Browser) *sitetest.Browser {
			same := twin.Browser()
			same.Cookies, same.Unchecked = browser.Cookies, true
			return same
		}
		recipe := reseed(t, copied, before.ID, seed)
		seen := map[string]string{}
		note := func(what, body string) {
			seen[what] = incidental.ReplaceAllString(strings.ReplaceAll(body, recipe.Commitment(), ""), "")
		}
		streams := map[string]*sitetest.Stream{}
		for who, viewer := range viewers {
			streams[who] = as(viewer).Stream(game.address + "/events")
			note(who+": first event", streams[who].Next().Body)
		}
		as(ann).Post(game.address+"/play", "card", string(guess), "round", before.Round.Token).OK()
		for who, viewer := range viewers {
			note(who+": event of the pick", streams[who].Await(`[id^="seat-"]`).Body)
			streams[who].Close()
			for _, address := range addresses(site, before, annID) {
				note(who+": "+address, as(viewer).Get(address).Body)
			}
		}
		note("Ben: a refusal", as(ben).HTMX().Post(game.address+"/play", "card", "up", "round", "old").Body)
		note("Ann's own pick", as(ann).Get(game.address).Body)
		if export := as(ann).Get("/account/export").Body; strings.Contains(export, recipe.SeedText()) || strings.Contains(export, base64.StdEncoding.EncodeToString(recipe.Seed)) {
			t.Error("Ann's data holds the seed")
		}
		twin.Stop()
		return seen
	}
	one, other := world(updown.Up, 1), world(updown.Down, 2)
	for what := range one {
		if same := one[what] == other[what]; same == (what == "Ann's own pick") {
			t.Errorf("%s: the same in both is %t: %s", what, same, firstDifference(one[what], other[what]))
		}
	}
	if len(one) < 90 {
		t.Errorf("only %d answers were compared", len(one))
	}
	if text := logged.String(); strings.Contains(text, before.ID) || strings.Contains(text, before.Round.Token) || strings.Contains(text, annID) {
		t.Errorf("the log speaks of the game: %s", text)
	}
}

// addresses are all pages of Up and Down, the account and the admin pages, for the table, its game and Ann.
func addresses(site *sitetest.Site, table *updown.Table, ann string) []string {
	found := []string{"/", "/updown/report?table=" + table.ID + "&game=" + table.Game.ID}
	for _, route := range site.Routes() {
		area, _, _ := strings.Cut(route.Path[1:], "/")
		if route.Method != http.MethodGet || strings.HasSuffix(route.Path, "/events") || area != "updown" && area != "account" && area != "admin" {
			continue
		}
		id := map[string]string{"updown": table.ID, "admin": ann}[area]
		if strings.Contains(route.Path, "/games/") {
			id = table.Game.ID
		}
		found = append(found, strings.ReplaceAll(route.Path, ":id", id))
	}
	return found
}

// reseed changes the cards to come.
func reseed(t *testing.T, db *storetest.Store, id string, seed byte) shuffle.Recipe {
	t.Helper()
	table, err := storetest.Change(t.Context(), db, id, time.Now(), func(table *updown.Table) error {
		table.Game.Recipe.Seed = bytes.Repeat([]byte{seed}, shuffle.SeedSize)
		return nil
	})
	must(t, err)
	return table.Game.Recipe
}

// copyOf copies a SQLite file that nobody is writing to.
func copyOf(t *testing.T, file string) string {
	t.Helper()
	copied := path.Join(t.TempDir(), "parlour.db")
	for _, ending := range []string{"", "-wal"} {
		content, err := os.ReadFile(file + ending)
		must(t, err)
		must(t, os.WriteFile(copied+ending, content, 0o600))
	}
	return copied
}

func firstDifference(a, b string) string {
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	return a[max(0, i-120):min(len(a), i+60)]
}
