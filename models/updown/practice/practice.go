// Package practice is Up and Down for one player, without a clock or a ranking.
// It adds no rule of its own to updown.Game.
package practice

import (
	"slices"
	"time"

	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/shuffle"
	"parlour/models/table"
	"parlour/models/updown"
)

// ErrOver refuses a guess after the last one.
var ErrOver = refusal.New("practice.over")

// Rules makes a practice game a saved document.
var Rules = saved.Game[Game, Move]{
	Kind: "updown/practice", Format: 1,
	Start: func() Game { return Game{} }, Check: check, Apply: apply, Clone: clone,
}

// Move is the deal, which comes first and only once, or a guess.
type Move struct {
	Seed  []byte       `json:"seed,omitempty"`
	Guess updown.Guess `json:"guess,omitempty"`
}

// Game is a run through the deck with one life in it, once it is Dealt.
type Game struct{ updown.Game }

// Dealt reports whether there is a card on the table.
func (g Game) Dealt() bool { return len(g.Cards) > 0 }

// Mine is the one life.
func (g Game) Mine() updown.Life {
	if !g.Dealt() {
		return updown.Life{}
	}
	return g.Lives[0]
}

func clone(game Game) Game {
	game.Cards, game.Lives = slices.Clip(game.Cards), slices.Clone(game.Lives)
	for i := range game.Lives {
		game.Lives[i].Turns = slices.Clip(game.Lives[i].Turns)
	}
	return game
}

func check(game Game, move Move) error {
	switch {
	case !game.Dealt() && len(move.Seed) == shuffle.SeedSize && move.Guess == "":
		return nil
	case !game.Dealt(), len(move.Seed) > 0:
		return saved.ErrUnreadable
	case game.Over():
		return ErrOver
	case !slices.Contains(updown.Hand, move.Guess):
		return updown.ErrNoSuchCard
	}
	return nil
}

func apply(game Game, move Move, _ time.Time) Game {
	var player table.Player
	if !game.Dealt() {
		game.Recipe.Seed = move.Seed
	}
	game.Reveal(map[string]updown.Guess{player.ID: move.Guess}, []table.Player{player})
	return game
}
