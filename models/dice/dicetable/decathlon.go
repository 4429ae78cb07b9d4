package dicetable

import (
	"math/rand/v2"
	"time"

	"parlour/models/dice"
	"parlour/models/dice/decathlon"
	"parlour/models/dice/decathlon/coach"
)

// Decathlon is Rules.
type Decathlon struct{ Dice dice.Roller }

// Begin draws the order of play with a move.
func (d Decathlon) Begin(players int) (decathlon.Game, decathlon.Move) {
	first, _ := decathlon.Game{}.Roll(decathlon.Move{Names: make(dice.Names, players)}, d.Dice) // which rolls nothing for nobody
	return decathlon.Game{}, first
}

// Apply plays a move.
func (Decathlon) Apply(game decathlon.Game, move decathlon.Move) decathlon.Game {
	return decathlon.Saved.Apply(game, move, time.Time{})
}

// Turn is the seat to move.
func (Decathlon) Turn(game decathlon.Game) int { return game.Seat() }

// Winners have the highest total.
func (Decathlon) Winners(game decathlon.Game) []int { return game.Winners() }

// Slack is nothing at the top strength, which is the coach.
func (Decathlon) Slack(strength int) float64 { return [...]float64{5, 2, 0}[strength-1] }

// Computer does one of the things that the coach thinks well of.
func (d Decathlon) Computer(game decathlon.Game, slack float64, chance *rand.Rand) (decathlon.Move, bool) {
	option := pick(coach.Advise(game.Run()), func(o coach.Option) float64 { return o.Value }, slack, chance)
	move, err := game.Roll(decathlon.Move{Choice: option.Choice}, d.Dice)
	return move, err == nil
}
