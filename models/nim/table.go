package nim

import (
	"cmp"
	"time"

	"parlour/models/table"
)

// TurnTime is how long a player at a table may think.
const TurnTime = time.Minute

// Table is the game between two people.
type Table struct {
	table.Table
	Game Game `json:"game"`
}

// NewTable seats the host.
func NewTable(id string, host table.Player) *Table {
	return &Table{Table: table.New(id, "nim", 2, host, 0)}
}

// Take is a player's move.
func (t *Table) Take(player string, count int, at table.Moment) error {
	if err := cmp.Or(t.CheckTurn(player, t.Game.Turn), t.Game.Check(count)); err != nil {
		return err
	}
	t.Game, t.Deadline = t.Game.Take(count), at.Now.Add(TurnTime)
	return nil
}

// Advance starts the game when both are seated, takes one match for whoever is too slow, and ends the game.
func (t *Table) Advance(at table.Moment) {
	switch {
	case t.Stage == table.Waiting && t.Full():
		t.Stage, t.Deadline = table.Playing, at.Now.Add(TurnTime)
	case t.Stage == table.Playing && t.Due(at.Now):
		t.Game, t.Deadline = t.Game.Take(1), at.Now.Add(TurnTime)
	}
	if t.Game.Over() {
		t.Finish(t.Game)
	}
}
