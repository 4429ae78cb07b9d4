package yahtzee

import (
	"cmp"
	"slices"
	"time"

	"parlour/models/dice"
	"parlour/models/refusal"
	"parlour/models/saved"
)

// Action is what a move does.
type Action string

// The actions.
const (
	Setup  Action = "setup" // names the players or changes the dice's style
	Roll   Action = "roll"
	Score  Action = "score"
	Undo   Action = "undo"
	Hint   Action = "hint"
	LookUp Action = "look_up" // the position was put to the coach's own page
)

// Move is one step of a saved game.
type Move struct {
	Do     Action     `json:"do"`
	Names  dice.Names `json:"names,omitempty"`
	Style  dice.Style `json:"style,omitempty"`
	Held   Held       `json:"held,omitzero"`
	Thrown []int      `json:"thrown,omitempty"` // the new faces of the dice not held
	Box    string     `json:"box,omitempty"`
}

// The refusals.
var (
	ErrOver      = refusal.New("yahtzee.refused.over")
	ErrNoRolls   = refusal.New("yahtzee.refused.no_rolls")
	ErrAllHeld   = refusal.New("yahtzee.refused.all_held")
	ErrRollFirst = refusal.New("yahtzee.refused.roll_first")
	ErrNoBox     = refusal.New("yahtzee.refused.no_box")
	ErrFilled    = refusal.New("yahtzee.refused.filled")
	ErrJoker     = refusal.New("yahtzee.refused.joker")
	ErrNoUndo    = refusal.New("yahtzee.refused.no_undo")
	ErrSeats     = refusal.New("yahtzee.refused.seats")
)

// Styles are the looks of the dice, in the order in which the toggle goes through them.
var Styles = []dice.Style{dice.Pips, dice.ColouredPips, dice.Numerals}

// Saved is Yahtzee as a saved game.
var Saved = saved.Game[Game, Move]{
	Kind: "yahtzee", Format: 1, Ranked: true,
	Start:   func() Game { return Game{Names: dice.Names{""}, Style: dice.Pips} },
	Check:   Game.Check,
	Apply:   func(g Game, move Move, _ time.Time) Game { return g.Apply(move) },
	Unranks: func(move Move) bool { return move.Do == Hint || move.Do == LookUp },
	Results: Game.Results,
}

// NextStyle is the style to which the toggle changes.
func (g Game) NextStyle() dice.Style { return Styles[(slices.Index(Styles, g.Style)+1)%len(Styles)] }

// CanRoll refuses a roll before any die is thrown for it.
func (g Game) CanRoll(held Held) error {
	switch {
	case g.Over():
		return ErrOver
	case g.RollsLeft() == 0:
		return ErrNoRolls
	case !g.Rolled() && held != Held{}:
		return ErrRollFirst
	case held.Loose() == 0:
		return ErrAllHeld
	}
	return nil
}

// Check judges a move.
func (g Game) Check(move Move) error {
	switch {
	case g.Over():
		return ErrOver
	case move.Do == Setup:
		return g.checkSetup(move)
	case move.Do == Roll:
		if err := g.CanRoll(move.Held); err != nil {
			return err
		}
		if len(move.Thrown) == move.Held.Loose() && slices.Min(move.Thrown) >= 1 && slices.Max(move.Thrown) <= 6 {
			return nil
		}
	case move.Do == Undo && !g.CanUndo():
		return ErrNoUndo
	case (move.Do == Score || move.Do == Hint) && !g.Rolled():
		return ErrRollFirst
	case move.Do == Score:
		return g.checkScore(move.Box)
	case move.Do == Undo, move.Do == Hint, move.Do == LookUp:
		return nil
	}
	return saved.ErrUnreadable
}

func (g Game) checkSetup(move Move) error {
	switch {
	case move.Style != "" && !slices.Contains(Styles, move.Style):
		return saved.ErrUnreadable
	case len(move.Names) == 0:
		return nil
	case len(move.Names) != len(g.Names) && (g.Rolled() || len(g.Done) > 0):
		return ErrSeats
	}
	return move.Names.Check()
}

func (g Game) checkScore(name string) error {
	at := g.Position()
	switch box, ok := BoxNamed(name); {
	case !ok:
		return ErrNoBox
	case !at.Open.Has(box):
		return ErrFilled
	case !at.Allowed(at.Dice).Has(box):
		return ErrJoker
	}
	return nil
}

// Apply plays an accepted move. It leaves g as it was.
func (g Game) Apply(move Move) Game {
	switch move.Do {
	case Setup:
		if len(move.Names) > 0 {
			g.Names = move.Names
		}
		if move.Style != "" && g.Rolled() {
			g.Held = move.Held // the toggle is pressed amid holding
		}
		g.Style = cmp.Or(move.Style, g.Style)
	case Roll:
		throw, thrown := Throw{Held: move.Held, Dice: g.Now.Last().Dice}, move.Thrown
		for i, held := range move.Held {
			if !held {
				throw.Dice[i], thrown = thrown[0], thrown[1:]
			}
		}
		g.Now.Throws, g.Held, g.Hinted = append(slices.Clip(g.Now.Throws), throw), move.Held, false
	case Score:
		g.Now.Box, _ = BoxNamed(move.Box)
		g.Done, g.Now, g.Held, g.Hinted = append(slices.Clip(g.Done), g.Now), Turn{}, Held{}, false
	case Undo:
		g = g.undone()
	case Hint:
		g.Hinted, g.Helped = true, true
	case LookUp:
		g.Helped = true
	}
	return g
}
