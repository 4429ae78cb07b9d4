package updown

import (
	"context"
	"errors"

	"parlour/models/refusal"
	"parlour/models/updown"
)

// Expel takes a player from every table at once.
func (h *Handlers) Expel(ctx context.Context, player string) error {
	return h.leaveOthers(ctx, player, "")
}

// Bench takes a player from their tables as soon as that costs them no game, or calls that off.
func (h *Handlers) Bench(ctx context.Context, player string, benched bool) error {
	tables, failures := h.store.TablesOf(ctx, player)
	for _, id := range tables {
		_, err := h.change(ctx, id, func(table *updown.Table, at updown.Moment) error {
			if benched {
				table.Bench(player, at)
			} else {
				table.Unbench(player)
			}
			return nil
		})
		if !errors.Is(err, refusal.ErrNotFound) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
