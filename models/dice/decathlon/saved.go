package decathlon

import (
	"slices"
	"time"

	"parlour/models/dice"
	"parlour/models/saved"
)

// Move is one of three things: the party that starts a game, a choice, or a request for a hint.
type Move struct {
	Names dice.Names `json:"names,omitempty"`
	Choice
	Hint   bool   `json:"hint,omitempty"`
	LookUp bool   `json:"look_up,omitempty"` // the hint was had on the coach's own page, maybe for the position to come
	Dice   []int8 `json:"dice,omitempty"`    // every face that fell in the move, also for the order of play
}

// Saved is the game as a saved document.
var Saved = saved.Game[Game, Move]{
	Kind: "decathlon", Format: 1, Ranked: true,
	Start: func() Game { return Game{} },
	Check: check, Clone: clone,
	Apply: func(g Game, move Move, _ time.Time) Game {
		g, _ = g.replay(move)
		return g
	},
	Unranks: func(move Move) bool { return move.Hint },
	Results: results,
}

// clone leaves no spare room behind the slices that grow.
func clone(g Game) Game {
	g.Players, g.Frozen, g.Decisions = slices.Clone(g.Players), slices.Clip(g.Frozen), slices.Clip(g.Decisions)
	for i := range g.Players {
		g.Players[i].Lots, g.Players[i].Marks = slices.Clip(g.Players[i].Lots), slices.Clip(g.Players[i].Marks)
	}
	return g
}

// Roll gives a move its dice. None is rolled for a move that is refused.
func (g Game) Roll(move Move, roller dice.Roller) (Move, error) {
	if err := g.allow(move); err != nil {
		return move, err
	}
	g.play(move, func() int8 {
		move.Dice = append(move.Dice, int8(roller.Roll(6)))
		return move.Dice[len(move.Dice)-1]
	})
	return move, nil
}

func (g Game) allow(move Move) error {
	switch chooses := move.Choice != (Choice{}); {
	case !g.Started() && !chooses && !move.Hint:
		return move.Names.Check()
	case !g.Started() || len(move.Names) > 0 || chooses == move.Hint:
		return ErrNotNow
	case g.Over():
		return ErrOver
	case chooses:
		return g.Run().Check(move.Choice)
	case !g.Run().Open() && !move.LookUp:
		return ErrNoChoice
	}
	return nil
}

func check(g Game, move Move) error {
	if err := g.allow(move); err != nil {
		return err
	}
	if slices.ContainsFunc(move.Dice, func(face int8) bool { return face < 1 || face > 6 }) {
		return ErrDice
	}
	if _, wanted := g.replay(move); wanted != len(move.Dice) {
		return ErrDice
	}
	return nil
}

// replay plays a move with its own dice, and counts how many it wanted.
func (g Game) replay(move Move) (after Game, wanted int) {
	after = g.play(move, func() int8 {
		if wanted++; wanted > len(move.Dice) {
			return 1
		}
		return move.Dice[wanted-1]
	})
	return after, wanted
}

func (g Game) play(move Move, die func() int8) Game {
	g.Players = slices.Clone(g.Players) // every other slice only grows, or is replaced
	switch {
	case !g.Started():
		g.start(move.Names, die)
	case move.Hint:
		g.Hinted, g.HintOpen = true, g.HintOpen || !move.LookUp
	default:
		g.choose(move.Choice, die)
	}
	return g
}

func results(g Game) []saved.Result {
	if !g.Over() {
		return nil
	}
	all := make([]saved.Result, len(g.Names))
	for seat, name := range g.Names {
		all[seat] = saved.Result{Name: name, Total: g.Players[seat].Total()}
	}
	return all
}
