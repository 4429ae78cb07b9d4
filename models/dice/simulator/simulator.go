// Package simulator is what a player keeps at the dice simulator: the last rolls, saved dice and face counts.
package simulator

import (
	"slices"
	"time"

	"parlour/models/dice"
	"parlour/models/dice/notation"
	"parlour/models/ids"
	"parlour/models/saved"
	"parlour/models/typed"
)

// The simulator's limits.
const (
	History        = 11
	Slots          = 10
	MaxName        = 24
	MaxRerolls     = 99
	DefaultRerolls = 2
)

// Event is a roll or, with a Slot, a change to the saved dice.
type Event struct {
	ID string `json:"id"` // of the request, to recognise it if it comes again
	Q  string `json:"q"`  // the expression; none empties the slot

	Dice    notation.Thrown `json:"dice,omitempty"`
	Held    []int           `json:"held,omitempty"`    // the dice that a reroll left lying
	Reroll  int             `json:"reroll,omitempty"`  // which reroll this is
	Rerolls int             `json:"rerolls,omitempty"` // how many are allowed

	Slot int    `json:"slot,omitempty"` // from 1
	Name string `json:"name,omitempty"`
}

// Roll is a roll's event with its expression read.
type Roll struct {
	Event
	Expression *notation.Expression
	Version    int // of the state that it led to
}

// Slot is saved dice. An empty one has no Q.
type Slot struct{ Name, Q string }

// State is what the events add up to.
type State struct {
	Version int
	LastID  string
	Rolls   []Roll // the newest first
	Slots   [Slots]Slot
	Counts  dice.Counts
}

// Rules are those of a solo.Journal.
var Rules = saved.Game[*State, Event]{
	Kind: "dice/simulator", Format: 1, Merges: true,
	Start: func() *State { return &State{Version: 1} },
	Check: check, Apply: apply,
	Clone: func(s *State) *State {
		twin := *s
		twin.Rolls = slices.Clone(s.Rolls)
		return &twin
	},
}

func check(_ *State, event Event) error {
	if !ids.Valid(event.ID) || event.Slot < 0 || event.Slot > Slots {
		return saved.ErrUnreadable
	}
	if event.Slot > 0 && event.Q == "" && event.Name == "" {
		return nil
	}
	expression, err := notation.Parse(event.Q)
	if err != nil {
		return err
	}
	if event.Slot > 0 {
		_, err := typed.Name(event.Name, MaxName)
		return err
	}
	stray := slices.ContainsFunc(event.Held, func(die int) bool { return die < 0 || die >= len(event.Dice) })
	if stray || !expression.Fits(event.Dice) || event.Reroll < 0 || event.Reroll > event.Rerolls {
		return saved.ErrUnreadable
	}
	return typed.Within(event.Rerolls, 0, MaxRerolls)
}

func apply(s *State, event Event, _ time.Time) *State {
	s.Version++
	s.LastID = event.ID
	if event.Slot > 0 {
		s.Slots[event.Slot-1] = Slot{Name: event.Name, Q: event.Q}
		return s
	}
	roll := Roll{Event: event, Expression: s.expression(event.Q), Version: s.Version}
	if roll.Expression == nil {
		return s
	}
	roll.count(&s.Counts)
	// If an answer was lost and the device rolled again, the player saw the later roll.
	s.Rolls = slices.DeleteFunc(s.Rolls, func(earlier Roll) bool { return earlier.ID == event.ID })
	s.Rolls = slices.Insert(s.Rolls[:min(len(s.Rolls), History-1)], 0, roll)
	return s
}

// expression saves reading again what was rolled a moment ago.
func (s *State) expression(text string) *notation.Expression {
	for _, roll := range s.Rolls {
		if roll.Q == text {
			return roll.Expression
		}
	}
	expression, _ := notation.Parse(text) // check has read it; nil only if a later notation cannot
	return expression
}

func (r Roll) count(counts *dice.Counts) {
	die := 0
	for _, group := range r.Expression.Groups {
		for range group.Count {
			if group.Style != notation.Paydirt && !slices.Contains(r.Held, die) {
				for _, face := range r.Dice[die] {
					counts.Add(group.Sides, face, 1)
				}
			}
			die++
		}
	}
}
