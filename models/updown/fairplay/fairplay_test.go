package fairplay

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"parlour/models/account"
	"parlour/models/nickname"
	"parlour/models/shuffle"
	"parlour/models/updown"
)

func picks(count int, each func(i int) Pick) []Pick {
	made := make([]Pick, count)
	for i := range made {
		made[i] = each(i)
	}
	return made
}

// quick has so many picks under 150 ms, the first of them on another side than the likelier.
func quick(instant, others int, other Side) []Pick {
	return picks(ShortWindow, func(i int) Pick {
		switch {
		case i < others:
			return Pick{Ms: 149, Side: other}
		case i < instant:
			return Pick{Ms: 149, Side: Likelier}
		}
		return Pick{Ms: 150 + 40*(i-instant), Side: Likelier}
	})
}

func ramp(from, to, unlikelier int) []Pick {
	return picks(LongWindow, func(i int) Pick {
		if i < unlikelier {
			return Pick{Ms: from + (to-from)*i/LongWindow}
		}
		return Pick{Ms: from + (to-from)*i/LongWindow, Side: Likelier}
	})
}

func TestEachRuleAtItsThreshold(t *testing.T) {
	twoTimes := func(gap int) []Pick { return picks(ShortWindow, func(i int) Pick { return Pick{Ms: 900 + i%2*gap} }) }
	floor := func(gap int) []Pick {
		return picks(LongWindow, func(i int) Pick { return Pick{Ms: 500 + min(1, i/100)*gap + max(0, i-300)*5} })
	}
	for name, test := range map[string]struct {
		window []Pick
		want   Rule
	}{
		"120 instant":                 {quick(120, 2, Unlikelier), Instant},
		"119 instant":                 {quick(119, 0, Unlikelier), ""},
		"97.5% with the odds":         {quick(120, 3, Unlikelier), ""},
		"special cards are left out":  {quick(120, 30, NoSide), Instant},
		"nothing but special cards":   {quick(120, 120, NoSide), ""},
		"a range of 14":               {twoTimes(14), Steady},
		"a range of 15":               {twoTimes(15), ""},
		"less than a window":          {twoTimes(0)[1:], ""},
		"flat":                        {ramp(500, 2000, 100), Flat},
		"flat, 89.9% with the odds":   {ramp(500, 2000, 101), ""},
		"flat, with a range of 100":   {ramp(500, 700, 0), ""},
		"flat, with a median of 3 s":  {ramp(2002, 4002, 0), ""},
		"11 ms above the least delay": {floor(11), Floor},
		"12 ms above the least delay": {floor(12), ""},
	} {
		if got := fmt.Sprint(Broken(test.window)); got != "["+string(test.want)+"]" {
			t.Errorf("%s breaks %s, want [%s]", name, got, test.want)
		}
	}
}

func TestSides(t *testing.T) {
	const seven, eight, nine shuffle.Card = 20, 24, 28
	for guess, want := range map[updown.Guess][3]Side{
		updown.Up: {Likelier, Likelier, Unlikelier}, updown.Down: {Unlikelier, Likelier, Likelier},
		updown.Even: {}, updown.DoubleUp: {NoSide, NoSide, NoSide}, updown.Pass: {NoSide, NoSide, NoSide},
	} {
		if got := [3]Side{SideOf(guess, seven), SideOf(guess, eight), SideOf(guess, nine)}; got != want {
			t.Errorf("%s on 7, 8 and 9 is %v, want %v", guess, got, want)
		}
	}
}

func TestWindowsDoNotOverlap(t *testing.T) {
	flat := ramp(500, 2000, 0)
	var standing Standing
	var raised []int
	for i := range 11 {
		if evidence := standing.Judge(flat[i%5*ShortWindow:][:ShortWindow], 7); evidence != nil {
			raised = append(raised, standing.Judged, len(evidence))
		}
		if standing.Hidden() != (standing.Judged >= 2000) {
			t.Errorf("after %d picks, hidden is %t", standing.Judged, standing.Hidden())
		}
	}
	if !slices.Equal(raised, []int{1000, 1000, 2000, 1000}) || standing.Challenge != 7 {
		t.Errorf("flags and their windows: %v; challenge %d", raised, standing.Challenge)
	}
	if exempt := (Standing{Exempt: true}); exempt.Judge(quick(200, 0, NoSide), 7) != nil || exempt.Challenge != 0 {
		t.Error("an exempt player was flagged")
	}
}

func TestAChallengeHasOneAnswer(t *testing.T) {
	for challenge := Challenge(1); challenge < 20; challenge++ {
		words, solutions := challenge.Words(), 0
		for choice := range 1 << len(words) {
			var ticked []string
			onlyAnimals := true
			for i, word := range words {
				if choice>>i&1 == 1 {
					ticked = append(ticked, fmt.Sprint(i))
					onlyAnimals = onlyAnimals && slices.Contains(nickname.Animals, strings.TrimPrefix(word.Key, "animal."))
				}
			}
			if challenge.Solved(ticked) {
				if solutions++; !onlyAnimals || len(ticked) != AnimalsAsked {
					t.Errorf("%v is solved by %v", words, ticked)
				}
			}
		}
		if solutions != 1 {
			t.Errorf("%v has %d solutions", words, solutions)
		}
	}
}

func FuzzParsePlea(f *testing.F) {
	for _, seed := range []string{"", " \r\n", "I use\r\n\r\n a switch\x00", strings.Repeat("é", account.LongestPlea+1), "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		plea, err := account.ParsePlea(text)
		if err != nil {
			if !errors.Is(err, account.ErrNoPlea) && err.Error() != "fair.too_long" {
				t.Fatal(err)
			}
			return
		}
		if plea == "" || !utf8.ValidString(plea) || strings.ContainsAny(plea, "\x00\r") || utf8.RuneCountInString(plea) > account.LongestPlea {
			t.Errorf("%q became %q", text, plea)
		}
	})
}
