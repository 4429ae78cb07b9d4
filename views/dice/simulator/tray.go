package simulator

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"parlour/models/dice/notation"
	"parlour/models/dice/simulator"
	view "parlour/views/dice"
	"parlour/views/ui"
)

// look is how a die shows one of its faces.
func look(die notation.Die, face, throw int, dim bool) view.Look {
	g := die.Group
	look := view.Look{Face: face, Sides: g.Sides, Style: g.Style, Throw: throw, Dim: dim}
	switch {
	case g.Style == notation.Paydirt:
		look.Text, look.Colours = strconv.Itoa(face), &notation.PaydirtDice[die.Place].Colours
	case g.Fudge:
		look.Sides, look.Text = 6, [...]string{"−", "0", "+"}[face+1]
	case g.Style != "":
		look.Colours = &g.Colours
	}
	return look
}

// chain is a die's faces in the tray: the one that can be held, and the last few beside it.
func chain(die notation.Die) (main int, others []int, unshown int) {
	main, others = die.Face(), die.Faces[:len(die.Faces)-1]
	if die.Group.Explode.Set() {
		main, others = die.Faces[0], die.Faces[1:]
	}
	unshown = max(len(others)-shownExtras, 0)
	return main, others[unshown:], unshown
}

func throwOf(roll simulator.Roll, die int) int {
	if slices.Contains(roll.Held, die) {
		return 0
	}
	return roll.Version
}

// hold is a die's checkbox. A refused form about the same dice keeps its ticks.
func (s Screen) hold(die int) view.Hold {
	hold := view.Hold{Name: "hold", Value: strconv.Itoa(die), Position: die + 1, Held: slices.Contains(s.Rolls[0].Held, die)}
	if s.Form.Typed.Get("version") == strconv.Itoa(s.Version) {
		hold.Held = slices.Contains(s.Form.Typed["hold"], hold.Value)
	}
	return hold
}

// facesText lists a roll's dice, with those that do not count in brackets.
func facesText(ctx context.Context, result notation.Result) string {
	var texts []string
	for _, die := range result.Dice {
		faces := die.Faces
		if !die.Group.Explode.Set() {
			faces = []int{die.Face()}
		}
		for _, face := range faces {
			if len(texts) == listedFaces {
				return strings.Join(texts, " ") + " …"
			}
			text := ui.Number(ctx, face)
			if die.Idle {
				text = "(" + text + ")"
			}
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}
