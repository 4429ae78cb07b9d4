package updown

import (
	"slices"

	"parlour/models/table"
)

// Bench keeps a player out of this table's next game. One who is still in the
// running game plays it to its end; anyone else gives up their seat now, at no cost.
func (t *Table) Bench(player string, at table.Moment) {
	if !t.Has(player) {
		return
	}
	if !slices.Contains(t.Benched, player) {
		t.Benched = append(t.Benched, player)
	}
	if !t.running() || !t.Game.In(player) {
		t.Leave(player, at)
	}
}

// Unbench lets a player stay after all.
func (t *Table) Unbench(player string) {
	t.Benched = slices.DeleteFunc(t.Benched, func(id string) bool { return id == player })
}

func (t *Table) freeBenched() {
	for _, player := range t.Benched {
		t.StandUp(player)
	}
	t.freeSeats()
}
