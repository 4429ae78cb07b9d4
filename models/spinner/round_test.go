package spinner

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/models/refusal"
	"parlour/models/spinner/atlas"
)

var (
	china = atlas.Lookup("CN")
	clue  = Move{Clue: true}
)

func guess(code string) Move { return Move{Guess: code} }

func TestARound(t *testing.T) {
	for name, c := range map[string]struct {
		moves        []Move
		state        State
		shown, stars int
		refused      error
	}{
		"at once":             {[]Move{guess("CN")}, Won, 1, 3, nil},
		"after a miss":        {[]Move{guess("JP"), guess("CN")}, Won, 2, 2, nil},
		"on the last clue":    {[]Move{clue, clue, guess("CN")}, Won, 3, 1, nil},
		"three misses":        {[]Move{guess("JP"), guess("TD"), guess("FR")}, Lost, 3, 0, nil},
		"given up":            {[]Move{{GiveUp: true}}, Lost, 1, 0, nil},
		"choices cost none":   {[]Move{{Easy: true}, guess("CN")}, Won, 1, 3, nil},
		"a repeat costs none": {[]Move{guess("JP"), guess("JP")}, Open, 2, 2, ErrRepeated},
		"no fourth clue":      {[]Move{clue, clue, clue}, Open, 3, 1, ErrNoMoreClue},
		"after the end":       {[]Move{guess("CN"), clue}, Won, 1, 3, ErrOver},
		"no such country":     {[]Move{guess("ZZ")}, Open, 1, 3, errUnreadable},
		"two moves in one":    {[]Move{{Guess: "CN", Clue: true}}, Open, 1, 3, errUnreadable},
		"a second spin":       {[]Move{{Spin: &Spin{}}}, Open, 1, 3, errUnreadable},
	} {
		round := NewRound(china, china)
		var refused error
		for _, move := range c.moves {
			if refused = Rounds.Check(round, move); refused == nil {
				round = Rounds.Apply(round, move, time.Time{})
			}
		}
		if round.State != c.state || round.Shown != c.shown || round.Stars() != c.stars || !errors.Is(refused, c.refused) {
			t.Errorf("%s: %s with %d clues and %d stars, refused %v", name, round.State, round.Shown, round.Stars(), refused)
		}
	}
}

func TestAMissFitsOnlyCluesThatWereShown(t *testing.T) {
	vietnam := atlas.Lookup("VN")
	if round := NewRound(china); round.Fit(Miss{vietnam, 1}) != (Fit{}) || round.Fit(Miss{vietnam, 2}) != (Fit{Food: true}) {
		t.Error("Vietnam's mooncakes count from the second clue on")
	}
	if NewRound(atlas.Lookup("KE")).Fit(Miss{atlas.Lookup("TZ"), 1}) != (Fit{Animal: true}) {
		t.Error("lions live in Tanzania too")
	}
}

func TestReadGuess(t *testing.T) {
	for text, want := range map[string]string{
		"Korea": "which", "Asia": "continent", "Tokio": "city", "Sydney": "city", "Texas": "region",
		"dunno": "shrug", "": "empty", strings.Repeat("x", 101): "too_long", "qwfpgj": "unknown",
	} {
		if _, err := ReadGuess(text, "en"); !errors.Is(err, refusal.New("spinner.refuse."+want)) || refusal.From(err).Field != "guess" {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if move, err := ReadGuess(" egipt!", "en"); err != nil || move != guess("EG") {
		t.Errorf("got %+v, %v", move, err)
	}
}

func TestPickTakesUnseenFirstAndNeverTheSameTwice(t *testing.T) {
	for _, mission := range []string{"", "OC"} {
		chance, all := rand.New(rand.NewPCG(1, 2)), atlas.InPlay(mission)
		var earlier []Round
		places := map[int]bool{}
		for i := range len(all) + 40 {
			spin := Pick(chance, mission, true, earlier, Passports.Start())
			if err := Rounds.Check(Round{}, Move{Spin: &spin}); err != nil {
				t.Fatal(err)
			}
			round := Rounds.Apply(Round{}, Move{Spin: &spin}, time.Time{})
			seen := slices.ContainsFunc(earlier, func(r Round) bool { return r.Country == round.Country })
			if i < len(all) && seen || i > 0 && round.Country == earlier[i-1].Country || !slices.Contains(all, round.Country) {
				t.Fatalf("spin %d in %q gave %s", i, mission, round.Country.Code)
			}
			if bytes.Contains(spin.Sealed, []byte(round.Choices[0].Code+round.Choices[1].Code)) {
				t.Fatalf("%q is not sealed", spin.Sealed)
			}
			places[slices.Index(round.Choices, round.Country)] = true
			earlier = append(earlier, round)
		}
		if len(places) != 4 || places[-1] {
			t.Errorf("the answer stood at %v among the choices", places)
		}
	}
}

func TestPickBringsBackAMissedCountry(t *testing.T) {
	passport := Passport{Best: map[string]int{"AU": 3, "NZ": 1, "FJ": 0, "PG": 2}}
	for seed := range uint64(10) {
		if got := Pick(rand.New(rand.NewPCG(seed, 0)), "OC", false, nil, passport).round().Country.Code; got != "FJ" {
			t.Errorf("got %s", got)
		}
	}
}

func TestAForgedSpinIsRefused(t *testing.T) {
	sealed := func(codes string) []byte { return scramble([]byte("saltsalt" + codes)) }
	for _, spin := range []*Spin{
		nil, {Number: 1}, {Sealed: sealed("CNCNJPFRIT")}, {Sealed: sealed("TDTDJPFRIT"), Number: 1}, {Sealed: sealed("CNESJPFRIT"), Number: 1},
		{Sealed: sealed("CNCNJPFRZZ"), Number: 1}, {Sealed: sealed("CNCNJPFRIT"), Number: 1, Mission: "EU"},
	} {
		if Rounds.Check(Round{}, Move{Spin: spin}) == nil {
			t.Errorf("%+v was accepted", spin)
		}
	}
}
