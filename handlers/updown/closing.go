package updown

import (
	"context"

	"parlour/models/updown"
)

// CloseTable sends everybody away. A running game ends as if they had left, and is recorded.
func (h *Handlers) CloseTable(ctx context.Context, id string) error {
	_, err := h.change(ctx, id, func(table *updown.Table, at updown.Moment) error {
		for _, player := range table.Players() {
			table.Leave(player.ID, at)
		}
		table.Phase = updown.Closed
		return nil
	})
	return err
}
