package updown

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"parlour/models/shuffle"
	"parlour/models/table"
)

// The expected figures come from a separate simulation of 2 million games for each kind of player.

type strategy func(game *Game) Guess

func facing(game *Game) int { return game.Cards[len(game.Cards)-1].Rank() }

func likelierSide(game *Game) Guess {
	if facing(game) > 8 {
		return Down
	}
	return Up
}

func countCards(game *Game) Guess {
	if odds := Odds(game.Cards); odds[Down] > odds[Up] {
		return Down
	}
	return Up
}

var seededDecks = sync.OnceValue(func() [][]shuffle.Card {
	chance, decks := rand.NewChaCha8([32]byte{}), make([][]shuffle.Card, 60_000)
	for i := range decks {
		seed := make([]byte, shuffle.SeedSize)
		_, _ = chance.Read(seed)
		decks[i] = shuffle.Recipe{Seed: seed}.Order()
	}
	return decks
})

// playAlone is a whole game by the rules of a table, with the deck dealt only once.
func playAlone(deck []shuffle.Card, choose strategy) Life {
	game, guesses := &Game{}, map[string]Guess{}
	game.reveal(deck[0], nil, []table.Player{{ID: "ann"}})
	for !game.Over() {
		guesses["ann"] = choose(game)
		game.reveal(deck[len(game.Cards)], guesses, nil)
	}
	return game.Lives[0]
}

type sample struct{ count, sum, squares float64 }

func (s *sample) add(value int) {
	s.count, s.sum, s.squares = s.count+1, s.sum+float64(value), s.squares+float64(value*value)
}

// expect allows three standard errors, and some slack in the expected figure.
func (s *sample) expect(t *testing.T, what string, want, slack float64) {
	t.Helper()
	mean := s.sum / s.count
	margin := 3*math.Sqrt((s.squares/s.count-mean*mean)/s.count) + slack
	t.Logf("%s: %.3f, expected %v ± %.3f", what, mean, want, margin)
	if !(math.Abs(mean-want) <= margin) {
		t.Errorf("%s is outside the margin", what)
	}
}

func TestSimulatedPointsPerGame(t *testing.T) {
	decks, chance := seededDecks(), rand.New(rand.NewPCG(1, 2))
	for _, kind := range []struct {
		name                          string
		choose                        strategy
		points, rounds, percentOfFive float64
	}{
		{"random", func(*Game) Guess { return Hand[chance.IntN(len(Hand))] }, 2.2, 1.50, 0.42},
		{"likelier side", likelierSide, 26.3, 3.37, 16.9},
		{"counting cards", countCards, 26.5, 3.38, 17.0},
	} {
		var points, rounds, fives sample
		for _, deck := range decks {
			life := playAlone(deck, kind.choose)
			points.add(life.Points())
			rounds.add(len(life.Turns))
			fives.add(100 * min(1, life.RankedStreak()/5))
		}
		points.expect(t, kind.name+", points", kind.points, 0.05)
		rounds.expect(t, kind.name+", rounds", kind.rounds, 0.005)
		fives.expect(t, kind.name+", streaks of 5 in 100 games", kind.percentOfFive, 0.005)
	}
}

// The prices rest on these gains. Their source does not say at which moment a card is played, so they
// may be a tenth off for the one chosen here: once a game, and Leap and Pass only on a 7, 8 or 9.
func TestSimulatedGainOfSpecialCards(t *testing.T) {
	for _, use := range []struct {
		forUp, forDown Guess
		ranks          [2]int
		gain           float64
	}{
		{UpOrEven, DownOrEven, [2]int{2, 14}, 2.7},
		{DoubleUp, DoubleDown, [2]int{2, 14}, 6.6},
		{Leap, Leap, [2]int{7, 9}, 8.5},
		{Pass, Pass, [2]int{7, 9}, 9.2},
	} {
		choose := func(game *Game) Guess {
			switch rank := facing(game); {
			case rank < use.ranks[0] || rank > use.ranks[1] || game.Lives[0].SpecialsPlayed() > 0:
				return likelierSide(game)
			case likelierSide(game) == Up:
				return use.forUp
			}
			return use.forDown
		}
		var gain sample
		for _, deck := range seededDecks() {
			if life := playAlone(deck, choose); life.SpecialsPlayed() > 0 {
				gain.add(life.Points() - playAlone(deck, likelierSide).Points())
			}
		}
		gain.expect(t, string(use.forUp)+", points per use", use.gain, use.gain/10)
	}
}
