package jass

import "parlour/models/refusal"

// Team is one of the two sides. The empty Team is nobody.
type Team string

// The teams.
const (
	A Team = "A"
	B Team = "B"
)

// Teams are both teams, A first.
var Teams = [2]Team{A, B}

// Other is the opposing team.
func (t Team) Other() Team {
	if t == A {
		return B
	}
	return A
}

func (t Team) check() error {
	if t != A && t != B {
		return refusal.InField("team", refusal.New("jass.choose_team"))
	}
	return nil
}

// Pair holds something for each team.
type Pair[T any] struct{ A, B T }

// Of returns a team's half of the pair.
func (p Pair[T]) Of(team Team) T {
	if team == A {
		return p.A
	}
	return p.B
}
