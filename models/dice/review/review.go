// Package review is what a dice game's coach says afterwards. All figures are
// expected points under best play from there on, so that a total is exactly
// the coach's mean, plus the luck, less what the decisions cost.
package review

import (
	"cmp"
	"slices"
)

// Tolerance is the cost below which two choices are equally good, and differ only by rounding.
const Tolerance = 1e-6

// Key is a placeholder's value that is itself a translation key.
type Key string

// Phrase is words that are put into the player's language late, followed by any dice.
type Phrase struct {
	Key    string
	Values []any // name, value, name, value
	Dice   []int
}

// Decision is one choice that a player made.
type Decision struct {
	Position   Phrase // what lay before the player
	Made, Best Phrase
	Cost       float64
}

// Perfect reports whether no choice was better.
func (d Decision) Perfect() bool { return d.Cost < Tolerance }

// Stage is a turn or an event.
type Stage struct {
	Title     Phrase
	Points    int
	Luck      float64 // what its throws brought, beyond what was to be expected of them
	Decisions []Decision
}

// Cost is what the stage's decisions gave away.
func (s Stage) Cost() (cost float64) {
	for _, decision := range s.Decisions {
		cost += decision.Cost
	}
	return cost
}

// Review is one player's game.
type Review struct {
	Mean   float64 // what best play scores on average
	Total  int
	Stages []Stage
}

// Luck is what the dice gave or took.
func (r Review) Luck() (luck float64) {
	for _, stage := range r.Stages {
		luck += stage.Luck
	}
	return luck
}

// Cost is what all decisions gave away.
func (r Review) Cost() (cost float64) {
	for _, stage := range r.Stages {
		cost += stage.Cost()
	}
	return cost
}

// Count counts the perfect decisions, and all of them.
func (r Review) Count() (perfect, all int) {
	for _, stage := range r.Stages {
		for _, decision := range stage.Decisions {
			if all++; decision.Perfect() {
				perfect++
			}
		}
	}
	return perfect, all
}

// BySkill orders the seats by what their decisions gave away, the least first. Luck has no part in it.
func BySkill(reviews []Review) []int {
	seats := make([]int, len(reviews))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(reviews[a].Cost(), reviews[b].Cost()) })
	return seats
}
