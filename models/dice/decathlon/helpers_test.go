package decathlon

import (
	"testing"
	"time"

	"parlour/models/dice"
	"parlour/models/dice/dicetest"
)

var (
	throw = Choice{Action: Throw}
	keep  = Choice{Action: Keep}
	stop  = Choice{Action: Stop}
	skip  = Choice{Action: Skip}
	end   = Choice{Action: End}
)

func pick(bits uint8) Choice { return Choice{Action: Keep, Picked: bits} }
func try(dice int8) Choice   { return Choice{Action: Throw, Count: dice} }

// step is a choice and the faces that then fall, as "3356".
type step struct {
	choice Choice
	faces  string
}

func diceOf(faces string) []int8 {
	var dice []int8
	for _, face := range faces {
		dice = append(dice, int8(face-'0'))
	}
	return dice
}

func play(t *testing.T, g Game, move Move) Game {
	t.Helper()
	if err := Saved.Check(g, move); err != nil {
		t.Fatalf("%+v: %v", move, err)
	}
	return Saved.Apply(g, move, time.Time{})
}

func follow(t *testing.T, g Game, steps ...step) Game {
	t.Helper()
	for _, each := range steps {
		g = play(t, g, Move{Choice: each.choice, Dice: diceOf(each.faces)})
	}
	return g
}

// at is a game that begins with the named event, its players in the order of their seats.
func at(t *testing.T, event string, players int) Game {
	t.Helper()
	first, err := Game{}.Roll(Move{Names: make(dice.Names, players)}, dicetest.Seeded(1).Load(6, 5, 4, 3, 2, 1).Roller())
	if err != nil {
		t.Fatal(err)
	}
	g := play(t, Game{}, first)
	for Events[g.Event].Name != event {
		g.Event++
	}
	return g
}
