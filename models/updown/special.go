package updown

import (
	"slices"

	"parlour/models/refusal"
	"parlour/models/shuffle"
)

// The special cards. Each is played instead of a guess, and is also the id of an owned item.
const (
	UpOrEven   Guess = "up-or-even"
	DownOrEven Guess = "down-or-even"
	DoubleUp   Guess = "double-up"
	DoubleDown Guess = "double-down"
	Leap       Guess = "leap"
	Pass       Guess = "pass"
)

// Specials lists the special cards as they lie above the Hand: the downs first, the ups last.
var Specials = [...]Guess{DoubleDown, DownOrEven, Pass, Leap, UpOrEven, DoubleUp}

// The reasons for which a special card cannot be played.
var (
	ErrSpecialsOff = refusal.New("specials.off")
	ErrGameCap     = refusal.New("specials.game_cap", "most", SpecialsPerGame)
	ErrDayCap      = refusal.New("specials.day_cap", "most", SpecialsPerDay)
)

// Special tells a special card from the three that everyone holds.
func (g Guess) Special() bool { return slices.Contains(Specials[:], g) }

// Survives reports whether this guess keeps its player in when next follows card.
func (g Guess) Survives(card, next shuffle.Card) bool {
	step := next.Rank() - card.Rank()
	switch g {
	case Up, DoubleUp:
		return step > 0
	case Down, DoubleDown:
		return step < 0
	case Even:
		return step == 0
	case UpOrEven:
		return step >= 0
	case DownOrEven:
		return step <= 0
	case Leap:
		return max(step, -step) >= LeapRanks
	default:
		return g == Pass
	}
}

// SpecialsPlayed counts the special cards that have been revealed.
func (l Life) SpecialsPlayed() int {
	played := 0
	for _, turn := range l.Turns {
		if turn.Guess.Special() {
			played++
		}
	}
	return played
}

// RankedStreak is the longest run of right guesses with no special card among them.
// Gifts and rankings go by it, so that neither can be bought.
func (l Life) RankedStreak() int {
	longest, run := 0, 0
	for _, turn := range l.Turns {
		if run++; turn.Guess.Special() || !turn.Right() {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}
