// Package nim is the example game of docs/developers/adding-a-game.md. Two players take one
// to three matches in turn, and whoever takes the last one wins.
package nim

import (
	"time"

	"parlour/models/refusal"
	"parlour/models/saved"
)

// Matches are on the table at the start, and a turn takes up to MostTaken.
const (
	Matches   = 21
	MostTaken = 3
)

// Game is a position. Its zero value is the start.
type Game struct {
	Taken int `json:"taken"`
	Turn  int `json:"turn"` // the seat that moves next, or that has lost
}

// Left is how many matches there are.
func (g Game) Left() int { return Matches - g.Taken }

// Over reports whether the last one has been taken.
func (g Game) Over() bool { return g.Left() == 0 }

// Winner is the seat that took it.
func (g Game) Winner() int { return 1 - g.Turn }

// Check refuses a number that cannot be taken.
func (g Game) Check(count int) error {
	if count < 1 || count > min(MostTaken, g.Left()) {
		return refusal.New("nim.cannot_take", "left", g.Left())
	}
	return nil
}

// Take plays a move that Check has allowed.
func (g Game) Take(count int) Game { return Game{Taken: g.Taken + count, Turn: 1 - g.Turn} }

// Best leaves a multiple of four, if it can.
func (g Game) Best() int { return max(1, g.Left()%(MostTaken+1)) }

// Saved is the game against the computer. A move is the number that the player takes.
var Saved = saved.Game[Game, int]{
	Kind: "nim", Format: 1,
	Start: func() Game { return Game{} },
	Check: Game.Check,
	Apply: func(g Game, count int, _ time.Time) Game {
		if g = g.Take(count); !g.Over() {
			g = g.Take(g.Best())
		}
		return g
	},
}
