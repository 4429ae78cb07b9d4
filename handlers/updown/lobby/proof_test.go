package lobby_test

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/store/storetest"
	"parlour/models/updown"
)

func TestEntropy(t *testing.T) {
	p := gather(t, sitetest.New(t), 3)
	p.post(0, "entropy", "entropy", "aa").Refused("updown.entropy_closed")
	p.post(0, "start")
	p.post(1, "entropy", "entropy", "not hex").Refused("updown.bad_entropy")
	p.Browser().Post(p.address+"/entropy", "entropy", "cc").Refused("table.not_seated")
	p.post(1, "entropy", "entropy", "BB01").OK()
	p.post(1, "entropy", "entropy", "dd").Refused("updown.entropy_given")
	p.post(0, "entropy", "entropy", "aa").OK()
	p.timeUp()
	p.post(2, "entropy", "entropy", "ee").Refused("updown.entropy_closed")
	p.timeUp()
	expectData(t, p.look(2), "phase", "over", "entropy", "aa,bb01")
}

func TestSeedIsSecretUntilTheEnd(t *testing.T) {
	p := gather(t, sitetest.New(t), 2, "visibility", "public")
	stream := p.players[0].Stream(p.address + "/events")
	shown := p.post(0, "start").Body
	p.timeUp()
	shown += p.playRight(0).Body + p.play(0, updown.Up).Body + p.playRight(1).Body + p.players[0].Get("/updown").Body
	table := p.stored()
	stream.Await(`[data-round="` + table.Round.Token + `"]`)
	p.players[0].Get("/updown/games/" + table.Game.ID).Expect(http.StatusNotFound)
	for what, secret := range map[string]string{"the seed": table.Game.Recipe.SeedText(), "a player's id": table.Host} {
		if strings.Contains(shown+stream.Received, secret) {
			t.Errorf("%s was shown", what)
		}
	}
	p.timeUp()
	expectData(t, stream.Await("[data-phase=over]"), "seed", table.Game.Recipe.SeedText())
}

// Whichever card was played, and whichever card is next, the others get the very same page.
func TestPicksAndComingCardsLeaveNoTrace(t *testing.T) {
	p := playing(t, sitetest.New(t), 2)
	incidental := regexp.MustCompile(`(data-revision|name="shown" value)="\d+"|[0-9a-f]{64}`)
	pages := map[string]bool{}
	for i, guess := range updown.Hand {
		round := "round-" + string(guess)
		table, err := storetest.Change(t.Context(), p.Store, p.stored().ID, time.Now(), func(table *updown.Table) error {
			table.Round.Token, table.Changes.Ended, table.Game.Recipe.Seed[31] = round, table.Round, byte(i)
			table.Changes.Ended.Moves, table.Round.Moves = nil, nil
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		p.play(0, guess).OK()
		seen := strings.ReplaceAll(p.look(1).Body+p.Browser().Get(p.address).Body, table.Round.Token, "")
		pages[incidental.ReplaceAllString(seen, "")] = true
	}
	if len(pages) != 1 {
		t.Errorf("three picks gave %d different pages", len(pages))
	}
}

func TestReplayLeadsToTheProof(t *testing.T) {
	p := gather(t, sitetest.New(t), 2)
	commitment := p.post(0, "start").Data("commitment")
	p.post(1, "entropy", "entropy", "c0ffee").OK()
	p.timeUp()
	cards := []string{p.look(0).Data("card")}
	p.playWrong(1)
	cards = append(cards, p.playRight(0).Data("card"), p.playRight(0).Data("card"))
	over := p.playWrong(0)
	cards = append(cards, over.Data("card"))
	seed, _ := hex.DecodeString(over.Data("seed"))
	if sum := sha256.Sum256(seed); hex.EncodeToString(sum[:]) != commitment {
		t.Error("the seed is not the one committed to")
	}
	p.post(0, "leave")
	p.post(1, "leave")

	address := over.Attr(`a[href^="/updown/games/"]`, "href")
	for code, visitor := range map[string]*sitetest.Browser{"en": p.players[0], "es": p.players[1], "de": p.Browser(), "vi": p.Browser()} {
		replay := visitor.Get(address + "?lang=" + code).OK()
		if steps := replay.Find(".steps > li").Length(); steps < len(cards)-1 {
			t.Errorf("%d cards took %d steps", len(cards), steps)
		}
		proof := visitor.Get(replay.Attr(`main a[href^="/updown/verify?"]`, "href")).OK()
		expectData(t, proof, "commitment", commitment)
		if all := proof.Data("cards"); len(strings.Fields(all)) != 52 || !strings.HasPrefix(all, strings.Join(cards, " ")) {
			t.Errorf("played %v, but the proof has %s", cards, all)
		}
	}
}

func TestVerifyNamesTheFieldAtFault(t *testing.T) {
	visitor := sitetest.New(t).Browser()
	if page := visitor.Get("/updown/verify").OK(); !page.Has("[name=seed]") || page.Has("[data-cards], [data-refusal]") {
		t.Error("want an empty form")
	}
	seed := strings.Repeat("ab", 32)
	for _, tt := range []struct{ seed, entropy, field, key string }{
		{"", "", "seed", "updown.bad_seed"},
		{"abcd", "0f", "seed", "updown.bad_seed"},
		{seed, "xyz", "entropy", "updown.bad_entropy"},
		{seed, strings.Repeat("0f,", 13), "entropy", "updown.too_much_entropy"},
		{seed, seed + "0f", "entropy", "updown.bad_entropy"},
	} {
		page := visitor.Get("/updown/verify?seed=" + tt.seed + "&entropy=" + tt.entropy).Refused(tt.key)
		typed := func(field string) string {
			input := page.Find("[name=" + field + "]")
			return input.AttrOr("value", input.Text())
		}
		if page.Attr("[aria-invalid=true]", "name") != tt.field || typed("seed") != tt.seed || typed("entropy") != tt.entropy {
			t.Errorf("%+v: the form shows %q and %q", tt, typed("seed"), typed("entropy"))
		}
	}
}

func TestAReplayShowsTheNewNameOfAPlayerWhoLeft(t *testing.T) {
	site := sitetest.New(t)
	p, leaver := gather(t, site, 1), site.SignedUp("Oldname")
	leaver.Post(p.address + "/join").OK()
	p.post(0, "start").OK()
	p.timeUp()
	game := p.stored().Game.ID
	leaver.Post(p.address + "/leave").OK()
	leaver.Post("/account/name", "name", "Newname", "password", sitetest.Password).OK()
	p.playWrong(0)
	if shown := site.Browser().Get("/updown/games/" + game).OK().Text("main"); strings.Contains(shown, "Oldname") || !strings.Contains(shown, "Newname") {
		t.Error(shown)
	}
}
