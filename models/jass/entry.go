package jass

import (
	"cmp"
	"slices"

	"parlour/models/refusal"
	"parlour/models/typed"
)

// The figures of Schieber, and the limits of one entry.
const (
	CardPoints    = 157 // all the cards and the last trick
	MatchPoints   = 257
	MaxPoints     = 500
	MaxMultiplier = 8
)

// Bonus is a score that has a name, and so needs no typing.
type Bonus struct {
	ID     string
	Kind   string // "match", "stoeck" or "weis"
	Points int
}

const match = "match"

// Bonuses are the scores that can be written with one tap.
var Bonuses = []Bonus{
	{match, match, MatchPoints}, {"stoeck", "stoeck", 20},
	{"weis20", "weis", 20}, {"weis50", "weis", 50}, {"weis100", "weis", 100}, {"weis150", "weis", 150}, {"weis200", "weis", 200},
}

// Entry is one submission of the form, which makes one round.
type Entry struct {
	Team       Team   `json:"team"`
	Points     int    `json:"points,omitzero"` // may be 0 beside a bonus
	Bonus      string `json:"bonus,omitzero"`  // the ID of one of Bonuses
	Multiplier int    `json:"multiplier"`
	Rest       bool   `json:"rest,omitzero"` // the other team gets what Points leaves of CardPoints
}

// Score is what the entry gives each team.
func (e Entry) Score() Pair[int] {
	own, other := (e.Points+e.bonus().Points)*e.Multiplier, 0
	if e.sharesCards() {
		other = (CardPoints - e.Points) * e.Multiplier
	}
	if e.Team == A {
		return Pair[int]{own, other}
	}
	return Pair[int]{other, own}
}

// sharesCards is false for a match and for a Weis alone, so that Rest can stay ticked all evening.
func (e Entry) sharesCards() bool {
	return e.Rest && e.Points > 0 && e.Points != MatchPoints && e.Bonus != match
}

// ErrWeisOrTricks asks which of the two some points are.
var ErrWeisOrTricks = refusal.New("jass.weis_or_tricks")

// Ambiguity refuses an entry that may not be what its writer meant: points beside a match, and
// if asked to, points that could be a Weis while the other team would get the rest.
func (e Entry) Ambiguity(askAboutWeis bool) error {
	switch {
	case e.Bonus == match && e.Points > 0:
		return refusal.New("jass.match_and_points", "points", e.Points)
	case askAboutWeis && e.Bonus == "" && e.sharesCards() && e.Points%10 == 0 && e.Points != 10 && e.Points != 30:
		return ErrWeisOrTricks
	}
	return nil
}

func (e Entry) bonus() Bonus {
	if e.Bonus == "" {
		return Bonus{}
	}
	if i := slices.IndexFunc(Bonuses, func(b Bonus) bool { return b.ID == e.Bonus }); i >= 0 {
		return Bonuses[i]
	}
	return Bonus{}
}

func (e Entry) check() error {
	if e.bonus().ID != e.Bonus {
		return refusal.New("jass.unknown_move")
	}
	if e.sharesCards() && e.Points > CardPoints {
		return refusal.InField("points", refusal.New("jass.no_rest", "points", e.Points))
	}
	if e.Bonus == match && (e.Points == MatchPoints || e.Points == CardPoints) {
		return refusal.InField("points", refusal.New("jass.match_twice"))
	}
	var points error
	if e.Points != 0 || e.Bonus == "" {
		points = refusal.InField("points", typed.Within(e.Points, 1, MaxPoints))
	}
	return cmp.Or(e.Team.check(), points, refusal.InField("multiplier", typed.Within(e.Multiplier, 1, MaxMultiplier)))
}
