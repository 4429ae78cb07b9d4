package yahtzee

import (
	"slices"
	"strconv"
	"strings"

	"parlour/models/dice/yahtzee"
	"parlour/views/ui"
)

// Advice is the coach's own page.
type Advice struct {
	yahtzee.Position
	Choices  []yahtzee.Choice // the best first; none until dice are entered
	Unranked bool             // the question has just cost a game its ranking
	Form     ui.Form
}

// isOpen ticks a box as it was sent, even in a form that was refused.
func (a Advice) isOpen(box yahtzee.Box) bool {
	if a.Form.Refusal == nil || !a.Form.Typed.Has("open") {
		return a.Open.Has(box)
	}
	return slices.Contains(strings.Split(strings.Join(a.Form.Typed["open"], ","), ","), box.String())
}

func (a Advice) diceText() (text string) {
	for _, face := range a.Dice {
		if face != 0 {
			text += strconv.Itoa(face)
		}
	}
	return text
}

// after is the form for the question that follows a choice. After the last box it is a new game's.
func (a Advice) after(choice yahtzee.Choice) string {
	next := yahtzee.Position{Card: a.Card, RollsLeft: a.RollsLeft - 1}
	if choice.Scores {
		next.Card, _ = a.Fill(choice.Box, a.Dice)
		next.RollsLeft = yahtzee.RollsPerTurn - 1
	}
	if next.Open == 0 {
		return Address + "/coach"
	}
	return Address + "/coach?" + next.Query()
}
