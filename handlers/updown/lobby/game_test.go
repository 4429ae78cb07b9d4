package lobby_test

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/updown"
)

func TestRefusedPicks(t *testing.T) {
	p := playing(t, sitetest.New(t), 3)
	round := p.look(0).Data("round")
	p.post(0, "play", "card", "up").Refused("updown.round_over")
	p.post(0, "play", "card", "sideways", "round", round).Refused("updown.no_such_card")
	p.Browser().Post(p.address+"/play", "card", "up", "round", round).Refused("table.not_seated")
	p.playWrong(0)
	p.play(0, updown.Even).Refused("updown.already_played")
	p.playRight(1)
	p.playRight(2)
	p.post(1, "play", "card", "up", "round", round).Refused("updown.round_over")
	p.play(0, updown.Up).Refused("updown.not_in")
	if picks := p.stored().Round.Moves; len(picks) > 0 {
		t.Errorf("refusals left the picks %v", picks)
	}
}

func TestPickAnswersAFormWithARedirectAndHTMXWithTheTable(t *testing.T) {
	p := playing(t, sitetest.New(t), 3)
	form, address := "card=up&round="+p.stored().Round.Token, p.address+"/play"
	send := func(player *sitetest.Browser) *sitetest.Page {
		return player.Do(player.Request(http.MethodPost, address, strings.NewReader(form)))
	}
	if to := send(p.players[0]).Expect(http.StatusSeeOther).Header.Get("Location"); to != p.address {
		t.Errorf("redirected to %s", to)
	}
	for _, page := range []*sitetest.Page{send(p.players[1].HTMX()).OK(), send(p.players[1].HTMX()).Refused("updown.already_played")} {
		if page.Has("main") || !page.Has("body > #table") || offers(page, "play") {
			t.Errorf("want the table alone, with no card to play; got %s", page.Body)
		}
	}
}

func TestTwelvePlayersPickAtOnce(t *testing.T) {
	p := playing(t, sitetest.New(t), updown.MaxSeats, "seats", "12")
	right, _ := p.guesses()
	round := p.stored().Round.Token
	var picking sync.WaitGroup
	for player := range p.players {
		picking.Go(func() { p.post(player, "play", "card", string(right), "round", round) })
	}
	picking.Wait()
	for player := range p.players {
		expectData(t, p.look(player), "my-points", strconv.Itoa(right.Points(1)))
	}
}

func TestCountdownEndsTheRound(t *testing.T) {
	p := playing(t, sitetest.New(t), 2, "seconds", "20")
	p.Advance(19 * time.Second)
	expectData(t, p.playRight(0), "seconds", "1")
	for _, pick := range p.stored().Round.Moves {
		if pick.At.Sub(p.stored().Round.Opened) != 19*time.Second {
			t.Errorf("recorded the time %v", pick.At)
		}
	}
	p.timeUp()
	expectData(t, p.look(1), "phase", "placing", "my-points", "-4", "seconds", "20")
}

func TestWholeDeckIsPaidOnceAndTheNextGameStarts(t *testing.T) {
	p := playing(t, sitetest.New(t), 1)
	points := 0
	for streak := 1; streak < updown.MaxCards; streak++ {
		right, _ := p.guesses()
		points += right.Points(streak)
		expectData(t, p.play(0, right).OK(), "my-points", strconv.Itoa(points))
	}
	over := p.look(0)
	expectData(t, over, "phase", "over")
	p.Restart()
	next := p.players[0].Post(p.address + "/join").OK()
	expectData(t, next, "phase", "starting", "my-points", "0")
	if next.Data("commitment") == over.Data("commitment") {
		t.Error("the next game has the same seed")
	}
	if record, err := p.Store.RecordOf(t.Context(), p.stored().Host); err != nil || record.Points != points || record.Games != 1 {
		t.Errorf("the record is %+v, %v; want %d points from one game", record, err, points)
	}
	if menu := p.players[0].Get("/updown").Text("main"); !strings.Contains(strings.ReplaceAll(menu, ",", ""), strconv.Itoa(points)) {
		t.Errorf("the menu does not show %d points: %s", points, menu)
	}
}

func TestEveryPhaseIsWordedForEveryone(t *testing.T) {
	p := gather(t, sitetest.New(t), 3, "visibility", "public")
	check := func(phase string) {
		for _, visitor := range append(p.players, p.Browser()) {
			for _, code := range []string{"es", "de", "vi", "en"} {
				page := visitor.Get(p.address + "?lang=" + code).OK()
				expectData(t, page, "phase", phase)
				if page.Has("[style]") || !strings.Contains(page.Text("noscript"), "refresh") {
					t.Errorf("%s: want no inline style, and a refresh for browsers without scripts", phase)
				}
				visitor.Get("/updown").OK()
			}
		}
	}
	check("waiting")
	p.post(0, "start")
	check("starting")
	p.timeUp()
	p.playRight(0)
	p.post(2, "leave")
	p.join()
	check("placing")
	p.playWrong(1)
	check("exchange")
	p.timeUp()
	check("placing")
	p.timeUp()
	check("over")
}

// BenchmarkPick is one pick by htmx at a table of eight, from the request to the
// commit and the fragment. Every eighth pick also reveals a card.
func BenchmarkPick(b *testing.B) {
	p := playing(b, sitetest.New(b), updown.DefaultSeats)
	var right updown.Guess
	var round string
	for pick := 0; b.Loop(); pick++ {
		player := pick % len(p.players)
		if player == 0 {
			b.StopTimer()
			for p.stored().Phase != updown.Placing {
				p.timeUp()
			}
			right, _ = p.guesses()
			round = p.stored().Round.Token
			b.StartTimer()
		}
		p.players[player].HTMX().Post(p.address+"/play", "card", string(right), "round", round).OK()
	}
}
