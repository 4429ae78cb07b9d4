// Package dicetable is the dice room's games for several devices: Yahtzee, Decathlon and a shared tray.
package dicetable

import (
	"math/rand/v2"

	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/table"
)

// DefaultSeconds is the time for a move, unless the host chooses another.
const DefaultSeconds = 90

// ErrAlone refuses a hint or an undo, which would be unfair to the others.
var ErrAlone = refusal.New("dicegame.only_alone")

// Rules is what a table needs to know of a game with the state G and the moves M.
type Rules[G, M any] interface {
	// Begin is the state before any move, and the move that seats so many players.
	Begin(players int) (G, M)
	Apply(game G, move M) G
	// Turn is the seat to move, or -1 at the end.
	Turn(game G) int
	Winners(game G) []int
	// Computer chooses among the moves that cost at most so many of the expected points. It reports false if it is not ready to.
	Computer(game G, slack float64, chance *rand.Rand) (M, bool)
	// Slack is what a computer player of a strength gives away with a move at most.
	Slack(strength int) float64
}

// Table is a dice game in which players take turns.
type Table[G, M any] struct {
	table.Table
	Moves []M    `json:"moves,omitempty"`
	Held  *uint8 `json:"held,omitempty"` // a bit for each die, if the player has changed what they hold since the throw

	Rules Rules[G, M] `json:"-"`
}

// Game is the game as it stands. It must have begun.
func (t *Table[G, M]) Game() G { return t.After(len(t.Moves)) }

// After is the game after so many moves, of which the first seats the players.
func (t *Table[G, M]) After(moves int) G {
	game, _ := t.Rules.Begin(0)
	for _, move := range t.Moves[:moves] {
		game = t.Rules.Apply(game, move)
	}
	return game
}

// Export is the game's moves.
func (t *Table[G, M]) Export() any { return t.Moves }

// Play makes the move that read finds for a player. Seen is the number of moves that their page knew, or -1.
func (t *Table[G, M]) Play(player string, seen int, read func(G) (M, error)) error {
	if err := t.check(player, seen); err != nil {
		return err
	}
	move, err := read(t.Game())
	if err == nil {
		t.Moves, t.Held = append(t.Moves, move), nil
		t.Arrive(player)
		t.EndTurn()
	}
	return err
}

// Hold shows the others which dice a player means to keep.
func (t *Table[G, M]) Hold(player string, seen int, held uint8) error {
	err := t.check(player, seen)
	if err == nil {
		t.Held = &held
	}
	return err
}

func (t *Table[G, M]) check(player string, seen int) error {
	if err := t.CheckTurn(player, t.Turn.Seat); err != nil || seen < 0 || seen == len(t.Moves) {
		return err
	}
	return saved.ErrStale
}

// Advance begins the game when all are there, lets the computer play, and ends the table with the game.
func (t *Table[G, M]) Advance(at table.Moment) {
	if t.Ready() {
		t.Stage = table.Playing
	}
	if t.Stage != table.Playing {
		return
	}
	if len(t.Moves) == 0 {
		_, first := t.Rules.Begin(len(t.Seats))
		t.Moves = []M{first}
	}
	game := t.Game()
	t.TakeTurns(at.Now, func() int { return t.Rules.Turn(game) }, func(strength int) {
		if move, ready := t.Rules.Computer(game, t.Rules.Slack(strength), rand.New(rand.NewChaCha8([32]byte(at.Seed)))); ready {
			t.Moves, t.Held, game = append(t.Moves, move), nil, t.Rules.Apply(game, move)
		}
	})
	if t.Rules.Turn(game) < 0 {
		for _, seat := range t.Rules.Winners(game) {
			t.Seats[seat].Score++
		}
		t.Finish(t.Moves)
	}
}

// Again opens the next game.
func (t *Table[G, M]) Again(player string, at table.Moment) error {
	return t.Rematch(player, at, func(next table.Table) table.Game { return &Table[G, M]{Table: next, Rules: t.Rules} })
}

// pick chooses among the first of some options, the best first, as far as they are within slack of it.
func pick[O any](options []O, value func(O) float64, slack float64, chance *rand.Rand) O {
	good := 1
	for good < len(options) && value(options[0])-value(options[good]) < slack {
		good++
	}
	return options[chance.IntN(good)]
}
