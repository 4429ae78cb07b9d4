package dice

import (
	"cmp"
	"context"
	"strconv"

	"parlour/models/dice"
	"parlour/views/ui"
)

// Look is one die as it lies. Its zero value is a blank ivory six-sided die.
type Look struct {
	Face    int // 0 is blank, unless Text is set
	Sides   int // 0 means 6
	Style   dice.Style
	Colours *dice.Colours // nil for ivory
	Text    string        // written in place of the face, such as a Fudge die's sign
	// Throw makes the die tumble in: give the dice just thrown a number that is new
	// with each throw, such as the game's version, and the others 0.
	Throw int
	Dim   bool // it does not count: dropped, fouled or out of play
}

// Hold is the checkbox of a die that can be held.
type Hold struct {
	Name, Value    string
	Position       int // counted from 1, to tell dice of one face apart
	Held, Disabled bool
	Form           string // the id of its form, if it lies outside it
	Tag            string // written under a held die, in place of "Held"
}

func (l Look) sides() int { return cmp.Or(l.Sides, 6) }

func (l Look) colours() *dice.Colours { return cmp.Or(l.Colours, &dice.Ivory) }

func (l Look) shape() string {
	if dice.HasShape(l.sides()) {
		return "d" + strconv.Itoa(l.sides())
	}
	return "other"
}

// pips names the file of the pips, or is empty for a die that shows text.
func (l Look) pips() string {
	if l.sides() != 6 || l.Text != "" || l.Face < 1 || l.Face > 6 || l.Style == dice.Numerals {
		return ""
	}
	return string(cmp.Or(l.Style, dice.Pips))
}

func (l Look) text() string {
	if l.Text == "" && l.Face != 0 {
		return strconv.Itoa(l.Face)
	}
	return l.Text
}

func (l Look) name(ctx context.Context) string { return cmp.Or(l.text(), ui.T(ctx, "dice.die.blank")) }

func (l Look) class() string {
	class := "die die-" + l.shape()
	if l.Throw != 0 {
		class += " die-thrown"
	}
	if l.Dim {
		class += " die-dim"
	}
	if len(l.Text) > 3 || l.Face > 99 {
		class += " die-long"
	}
	return class
}
