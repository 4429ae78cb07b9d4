// Package spinner holds the rules of World Spinner: a round of clues and guesses, and the passport.
package spinner

import (
	"slices"

	"parlour/models/refusal"
	"parlour/models/spinner/atlas"
)

// Clues is how many a round has: animal, food, flag.
const Clues = 3

// State is how a round stands.
type State string

// The states.
const (
	Open State = "open"
	Won  State = "won"
	Lost State = "lost"
)

// The refusals of a move that is out of place.
var (
	ErrOver       = refusal.New("spinner.refuse.over")
	ErrNoMoreClue = refusal.New("spinner.refuse.no_more_clues")
	ErrRepeated   = refusal.New("spinner.refuse.repeated")
	errUnreadable = refusal.New("saved.unreadable")
)

// Round is one mystery country. It needs no saved document: begin with NewRound, then Check and Apply moves.
type Round struct {
	Country *atlas.Country
	Choices []*atlas.Country // the answer and three others, shown if Easy
	Mission string           // the continent that the player asked for, or ""
	Number  int              // counts a player's spins
	Easy    bool
	State   State
	Shown   int // clues
	Misses  []Miss
	Missed  bool // the last move was a wrong country
}

// Miss is a wrong country.
type Miss struct {
	Country *atlas.Country
	Shown   int // the clues that the player had
}

// Move has exactly one field set.
type Move struct {
	Spin   *Spin  `json:"spin,omitempty"`
	Guess  string `json:"guess,omitempty"` // a country's code
	Clue   bool   `json:"clue,omitempty"`
	Easy   bool   `json:"easy,omitempty"`
	GiveUp bool   `json:"giveUp,omitempty"`
}

// NewRound begins a round about a country that is in play. Without choices it cannot be made easy.
func NewRound(country *atlas.Country, choices ...*atlas.Country) Round {
	return Round{Country: country, Choices: choices, State: Open, Shown: 1}
}

// Stars are 3 for the first clue, down to 1 for the last. An open round says what is still to be had.
func (r Round) Stars() int {
	if r.State == Lost {
		return 0
	}
	return Clues + 1 - r.Shown
}

// Tried reports whether a country was guessed in vain.
func (r Round) Tried(country *atlas.Country) bool {
	return slices.ContainsFunc(r.Misses, func(miss Miss) bool { return miss.Country == country })
}

// Check judges a move after the spin.
func (r Round) Check(move Move) error {
	guessed := atlas.Lookup(move.Guess)
	switch {
	case r.State != Open:
		return ErrOver
	case move == Move{Clue: true} && r.Shown == Clues:
		return ErrNoMoreClue
	case move == Move{Guess: move.Guess} && guessed != nil:
		if r.Tried(guessed) {
			return ErrRepeated
		}
		return nil
	case move == Move{Clue: true}, move == Move{GiveUp: true}, move == Move{Easy: true} && !r.Easy && len(r.Choices) > 0:
		return nil
	}
	return errUnreadable
}

// Apply plays a move that Check has accepted.
func (r Round) Apply(move Move) Round {
	guessed := atlas.Lookup(move.Guess)
	r.Missed = guessed != nil && guessed != r.Country
	if r.Missed {
		r.Misses = append(slices.Clip(r.Misses), Miss{Country: guessed, Shown: r.Shown})
	}
	switch {
	case move.Easy:
		r.Easy = true
	case guessed == r.Country:
		r.State = Won
	case move.GiveUp || r.Shown == Clues:
		r.State = Lost
	default:
		r.Shown++
	}
	return r
}

// Fit is what a wrong country has in common with the clues that the player had.
type Fit struct{ Animal, Food bool }

// Fit says only what is known: false does not mean that the animal is absent there.
func (r Round) Fit(miss Miss) Fit {
	return Fit{Animal: r.Country.SharesAnimal(miss.Country), Food: miss.Shown > 1 && r.Country.SharesFood(miss.Country)}
}
