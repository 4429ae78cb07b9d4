package updown

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/shuffle"
	"parlour/models/updown"
)

const menuTopic = "updown"

func tableTopic(id string) string { return "updown/" + id }

// move is one call of a rule.
type move func(table *updown.Table, at updown.Moment) error

func (h *Handlers) moment() updown.Moment {
	seed := make([]byte, shuffle.SeedSize)
	_, _ = rand.Read(seed) // never fails
	return updown.Moment{Now: h.now(), Seed: seed, GameID: ids.New(), Token: ids.New()}
}

// change is the one way in which a table changes: apply, advance, save, tell everyone.
func (h *Handlers) change(ctx context.Context, id string, apply move) (*updown.Table, error) {
	var at updown.Moment
	var before glimpse
	table, err := h.store.ChangeTable(ctx, id,
		func(table *updown.Table) error {
			// Only now, with the table locked: a countdown must not run while its start waits for the database.
			at, before = h.moment(), glimpseOf(table)
			table.Excuse(h.deadlines.lastTrouble(id, at.Now), at.Now)
			return apply(table, at)
		},
		func(table *updown.Table) error {
			table.Advance(at)
			return nil
		})
	if err != nil {
		if refusal.From(err) == nil {
			h.deadlines.trouble(id, h.now())
		}
		return nil, err
	}
	h.announce(table, before)
	return table, nil
}

// glimpse is enough of a table to tell afterwards who needs to hear of a change.
type glimpse struct {
	listing           updown.Listing
	deadline          time.Time
	version, revision int
}

func glimpseOf(table *updown.Table) glimpse {
	return glimpse{table.Listing(), table.Deadline, table.Version, table.Revision}
}

func (h *Handlers) announce(table *updown.Table, before glimpse) {
	unknown := h.deadlines.note(table, h.now())
	relisted := table.Listing() != before.listing || table.Phase == updown.Closed
	switch {
	case relisted:
		h.publish(table.ID)
	case table.Revision == before.revision:
		if unknown {
			h.streams.Receive(tableTopic(table.ID)) // another server was first, and may not have lived to say so
		}
	case table.Version == before.version:
		h.deadlines.announceSoon(table.ID)
	case table.Phase != updown.Starting || !table.Deadline.Equal(before.deadline): // nobody sees entropy come in
		h.publish(table.ID)
	}
	if table.Settings.Public && relisted {
		h.streams.Publish(menuTopic)
	}
}

func (h *Handlers) publish(id string) {
	h.deadlines.withNewest(id, func(table *updown.Table) {
		if table == nil {
			h.streams.Publish(tableTopic(id))
		} else {
			h.streams.PublishState(tableTopic(id), tableKey, table)
		}
	})
}

// open stores a new table and takes its host away from any other.
func (h *Handlers) open(ctx context.Context, table *updown.Table) error {
	if err := h.store.CreateTable(ctx, table); err != nil {
		return err
	}
	h.announce(table, glimpse{})
	return h.leaveOthers(ctx, table.Host, table.ID)
}

// seat joins a table. The old seat is given up only once the new one is safe.
func (h *Handlers) seat(ctx context.Context, id string, player updown.Player) (*updown.Table, error) {
	table, err := h.change(ctx, id, func(table *updown.Table, at updown.Moment) error { return table.Join(player, at.Now) })
	if err != nil {
		return nil, err
	}
	return table, h.leaveOthers(ctx, player.ID, id)
}

func (h *Handlers) leaveOthers(ctx context.Context, player, keep string) error {
	ctx = context.WithoutCancel(ctx) // the new seat is stored, even if the player has gone
	tables, err := h.store.TablesOf(ctx, player)
	for _, id := range tables {
		if id != keep {
			err = errors.Join(err, h.unseat(ctx, id, player))
		}
	}
	return err
}

// unseat leaves a table. One that has closed meanwhile is as good as left.
func (h *Handlers) unseat(ctx context.Context, id, player string) error {
	_, err := h.change(ctx, id, func(table *updown.Table, at updown.Moment) error {
		if !table.Has(player) {
			return updown.ErrNotSeated // so that a stranger cannot make every page redraw
		}
		table.Leave(player, at)
		return nil
	})
	if errors.Is(err, refusal.ErrNotFound) || errors.Is(err, updown.ErrNotSeated) {
		return nil
	}
	return err
}
