package updown

import (
	"errors"
	"slices"
	"testing"
	"time"

	"parlour/models/shuffle"
	"parlour/models/table"
	"parlour/models/updown/shop"
)

func cardOfRank(rank int) (card shuffle.Card) {
	for card.Rank() != rank {
		card++
	}
	return card
}

// lifeOf plays guesses against cards of these ranks.
func lifeOf(ranks []int, guesses ...Guess) Life {
	var deck []shuffle.Card
	for _, rank := range ranks {
		deck = append(deck, cardOfRank(rank))
	}
	game := &Game{}
	game.reveal(deck[0], nil, []table.Player{player("ann")})
	for i, guess := range guesses {
		game.reveal(deck[i+1], map[string]Guess{"ann": guess}, nil)
	}
	return game.Lives[0]
}

func TestWhatEachSpecialCardBrings(t *testing.T) {
	nextRanks := []int{5, 6, 8, 10, 11} // after an 8
	for card, want := range map[Guess][]int{
		UpOrEven:   {-4, -4, 10, 10, 10},
		DownOrEven: {10, 10, 10, -4, -4},
		DoubleUp:   {-8, -8, -8, 20, 20},
		DoubleDown: {20, 20, -8, -8, -8},
		Leap:       {10, -4, -4, -4, 10},
		Pass:       {0, 0, 0, 0, 0},
	} {
		for i, next := range nextRanks {
			if life := lifeOf([]int{8, next}, card); life.Points() != want[i] || life.In() != (want[i] >= 0) {
				t.Errorf("%s from 8 to %d gave %+v, want %d", card, next, life.Turns, want[i])
			}
		}
		if parsed, err := ParseGuess(" " + string(card)); parsed != card || err != nil || !slices.ContainsFunc(shop.Cards, func(item shop.Item) bool { return item.ID == string(card) }) {
			t.Errorf("%s cannot be played or bought: %v", card, err)
		}
	}
}

func TestSpecialCardsRaiseTheMultiplierButNotTheRankedStreak(t *testing.T) {
	rising := []int{2, 3, 4, 5, 6, 7, 8, 9, 10}
	for _, tt := range []struct {
		guesses              []Guess
		last, streak, ranked int
	}{
		{[]Guess{Up, Up, Up, Up, Up}, 20, 5, 5},
		{[]Guess{Up, Up, Up, Up, DoubleUp}, 40, 5, 4},
		{[]Guess{Up, Up, UpOrEven, Up, Up}, 20, 5, 2},
		{[]Guess{Up, Up, Up, Pass, Up}, 10, 4, 3},
		{[]Guess{Up, Up, Up, Up, Up, Pass, Up}, 20, 6, 5},
		{[]Guess{Up, Pass, Up, Up, Up, Up, Up, DoubleDown}, -8, 6, 5},
	} {
		life := lifeOf(rising, tt.guesses...)
		if last := life.Turns[len(life.Turns)-1].Points; last != tt.last || life.Streak() != tt.streak || life.RankedStreak() != tt.ranked {
			t.Errorf("%v ended on %d with streaks of %d and %d", tt.guesses, last, life.Streak(), life.RankedStreak())
		}
	}
}

func TestAThirdSpecialCardInAGameIsRefused(t *testing.T) {
	s := placing(t, "ann")
	s.must(s.play("ann", Pass))
	s.must(s.play("ann", Pass))
	before := s.state()
	if err := s.play("ann", Leap); !errors.Is(err, ErrGameCap) || s.state() != before {
		t.Errorf("the third gave %v", err)
	}
	s.must(s.play("ann", s.wrong()))
	s.timeUp()
	s.timeUp()
	s.must(s.play("ann", Pass))
}

func TestASpecialCardLooksLikeAnyPickUntilTheReveal(t *testing.T) {
	var seen []string
	for _, guess := range []Guess{Up, Pass} {
		s := placing(t, "ann", "bob")
		s.Pockets = map[string]Pocket{"ann": {Cards: map[Guess]int{Pass: 1}}}
		s.must(s.play("ann", guess))
		seen = append(seen, s.text(s.Table, s.View(), s.OwnView("bob")))
	}
	if seen[0] != seen[1] {
		t.Errorf("a guess shows as\n%s\nand a Pass as\n%s", seen[0], seen[1])
	}
}

func TestTheTrayCountsDown(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.Pockets = map[string]Pocket{"ann": {Cards: map[Guess]int{Pass: 3}, Day: DayOf(s.now), Played: 3}}
	expect := func(passes, game, day int) {
		t.Helper()
		if tray := s.OwnView("ann").Tray; tray.Counts[slices.Index(Specials[:], Pass)] != passes || tray.GameLeft != game || tray.DayLeft != day {
			t.Errorf("got %+v, want %d Passes, %d for the game and %d for the day", tray, passes, game, day)
		}
	}
	expect(3, 2, 3)
	s.must(s.play("ann", Pass))
	expect(2, 1, 2)
	s.must(s.play("bob", s.right()))
	expect(2, 1, 2)
	s.Resume(s.now.Add(12 * time.Hour))
	expect(2, 1, 5)
	if !s.OwnView("bob").Tray.Empty() {
		t.Error("bob has a tray")
	}
}
