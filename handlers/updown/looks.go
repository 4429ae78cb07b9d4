package updown

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/updown"
)

// ensurePlayer is who is about to take a seat. The table keeps their look, so that showing it costs no query.
func (h *Handlers) ensurePlayer(c echo.Context) (player updown.Player, err error) {
	known := web.Player(c) != ""
	if player.ID, player.Nickname, err = web.EnsurePlayer(c); err == nil && known {
		player.Look, err = h.store.Look(c.Request().Context(), player.ID)
	}
	return player, err
}

// Dress shows a player's new look where they are seated.
func (h *Handlers) Dress(ctx context.Context, player, look string) error {
	tables, err := h.store.TablesOf(ctx, player)
	for _, id := range tables {
		_, failure := h.change(ctx, id, func(table *updown.Table, _ updown.Moment) error {
			table.Dress(player, look)
			return nil
		})
		if !errors.Is(failure, refusal.ErrNotFound) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
