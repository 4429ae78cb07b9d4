package updown

import (
	"slices"
	"strings"

	"parlour/models/refusal"
	"parlour/models/shuffle"
)

// Guess is what a player did in a round.
type Guess string

// The three cards a player holds, and the two ways of playing none.
const (
	Up     Guess = "up"
	Even   Guess = "even"
	Down   Guess = "down"
	Missed Guess = "missed"
	Left   Guess = "left"
)

// Hand is the cards that a player can play, in the order they are shown.
var Hand = []Guess{Down, Even, Up}

// ErrNoSuchCard refuses anything that is neither in Hand nor one of the Specials.
var ErrNoSuchCard = refusal.New("updown.no_such_card")

// ParseGuess reads the name of a card in Hand or of one of the Specials.
func ParseGuess(text string) (Guess, error) {
	guess := Guess(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(Hand, guess) && !guess.Special() {
		return "", ErrNoSuchCard
	}
	return guess, nil
}

// RightGuess is the guess that wins when next follows card.
func RightGuess(card, next shuffle.Card) Guess {
	switch {
	case next.Rank() > card.Rank():
		return Up
	case next.Rank() < card.Rank():
		return Down
	}
	return Even
}

// Points is the gain for being right with this guess, if that makes the streak so long.
func (g Guess) Points(streak int) int {
	switch g {
	case Pass:
		return 0
	case Even:
		return EvenPoints * Multiplier(streak)
	default:
		return g.stake() * RightPoints * Multiplier(streak)
	}
}

// Loss is the points for being wrong with this guess. No streak multiplies it.
func (g Guess) Loss() int { return g.stake() * WrongPoints }

func (g Guess) stake() int {
	if g == DoubleUp || g == DoubleDown {
		return DoubleFactor
	}
	return 1
}

// Odds counts, for each guess, the unseen cards that would make it right
// after the cards played. It uses only what everyone at the table has seen.
func Odds(played []shuffle.Card) map[Guess]int {
	odds := map[Guess]int{}
	for card := range shuffle.Card(shuffle.DeckSize) {
		if !slices.Contains(played, card) {
			odds[RightGuess(played[len(played)-1], card)]++
		}
	}
	return odds
}
