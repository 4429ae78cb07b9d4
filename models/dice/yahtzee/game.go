package yahtzee

import (
	"slices"

	"parlour/models/dice"
	"parlour/models/saved"
)

// RollsPerTurn counts the first roll and both rerolls.
const RollsPerTurn = 3

// Throw is one roll: the dice held for it, and all five after it.
type Throw struct {
	Held Held
	Dice Dice
}

// Turn is one player's rolls, and the box that they went to.
type Turn struct {
	Throws []Throw
	Box    Box
}

// Last is the latest throw, or no dice.
func (t Turn) Last() Throw {
	if len(t.Throws) == 0 {
		return Throw{}
	}
	return t.Throws[len(t.Throws)-1]
}

// Game is a game as it stands.
type Game struct {
	Names  dice.Names
	Style  dice.Style
	Done   []Turn // the seats take them in order
	Now    Turn
	Held   Held
	Hinted bool // a hint for the present position is on show
	Helped bool // the coach has had a say in this game
}

// Seat is whose turn it is.
func (g Game) Seat() int { return len(g.Done) % len(g.Names) }

// Round counts the turns of one seat from 1.
func (g Game) Round() int { return min(len(g.Done)/len(g.Names)+1, int(BoxCount)) }

// Over reports whether every box of every sheet is filled.
func (g Game) Over() bool { return len(g.Done) == len(g.Names)*int(BoxCount) }

// Rolled reports whether dice lie on the table.
func (g Game) Rolled() bool { return len(g.Now.Throws) > 0 }

// RollsLeft is how often the dice may still be rolled in this turn.
func (g Game) RollsLeft() int { return RollsPerTurn - len(g.Now.Throws) }

// CanUndo reports whether the last score may be taken back: nothing has been rolled since, so nothing is known that was not.
func (g Game) CanUndo() bool { return len(g.Done) > 0 && !g.Rolled() && !g.Over() }

// Turns lists a seat's finished turns.
func (g Game) Turns(seat int) (turns []Turn) {
	for i := seat; i < len(g.Done); i += len(g.Names) {
		turns = append(turns, g.Done[i])
	}
	return turns
}

// Sheet is a seat's scoresheet.
func (g Game) Sheet(seat int) Sheet {
	sheet := Sheet{Card: Blank}
	for _, turn := range g.Turns(seat) {
		sheet.fill(turn.Box, turn.Last().Dice)
	}
	return sheet
}

// Position is what the player whose turn it is has to decide on, once Rolled.
func (g Game) Position() Position {
	return Position{Card: g.Sheet(g.Seat()).Card, Dice: g.Now.Last().Dice, RollsLeft: g.RollsLeft()}
}

// Faces reports whether advice on a position would be advice on this game, now or after an undo.
// The same dice and open boxes suffice, for a slightly wrong subtotal mostly gets the same advice.
func (g Game) Faces(asked Position) bool {
	if g.CanUndo() {
		g = g.undone()
	}
	at := g.Position()
	return g.Rolled() && at.Open == asked.Open && slices.Equal(at.Dice.Sorted(), asked.Dice.Sorted())
}

// Results has every seat's total once the game is over.
func (g Game) Results() (results []saved.Result) {
	if !g.Over() {
		return nil
	}
	for seat, name := range g.Names {
		results = append(results, saved.Result{Name: name, Total: g.Sheet(seat).Total})
	}
	return results
}

// Leaders are the seats with the highest total.
func (g Game) Leaders() (seats []int) {
	best := -1
	for seat := range g.Names {
		switch total := g.Sheet(seat).Total; {
		case total > best:
			best, seats = total, []int{seat}
		case total == best:
			seats = append(seats, seat)
		}
	}
	return seats
}

func (g Game) undone() Game {
	last := len(g.Done) - 1
	g.Done, g.Now, g.Held = g.Done[:last], g.Done[last], g.Done[last].Last().Held
	return g
}
