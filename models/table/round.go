package table

import "time"

// Round is a turn in which all move at once. Its moves are rows of their own, and secret until it ends.
type Round struct {
	Token  string          `json:"token"`
	Opened time.Time       `json:"opened"`
	Moves  map[string]Move `json:"-"` // by player
}

// IsZero keeps a table without an open round short in JSON.
func (r Round) IsZero() bool { return r.Token == "" }

// Move is what a player chose in a round.
type Move struct {
	Choice string
	At     time.Time
}

// Moved reports whether a player has moved in the open round.
func (t *Table) Moved(player string) bool {
	_, moved := t.Round.Moves[player]
	return moved
}

// OpenRound begins a round.
func (t *Table) OpenRound(at Moment) { t.Round = Round{Token: at.Token, Opened: at.Now} }

// Submit notes a move that the game has allowed.
func (t *Table) Submit(player, choice string, now time.Time) {
	for _, moves := range []*map[string]Move{&t.Round.Moves, &t.Changes.Submitted} {
		if *moves == nil {
			*moves = map[string]Move{}
		}
		(*moves)[player] = Move{Choice: choice, At: now}
	}
}

// EndRound returns the open round's moves.
func (t *Table) EndRound() map[string]Move {
	t.Changes.Ended, t.Round = t.Round, Round{}
	return t.Changes.Ended.Moves
}

// Revision orders the states of a table, although a move in a round leaves its Version alone.
func (t *Table) Revision() int { return t.Version*(t.Capacity+1) + len(t.Round.Moves) }
