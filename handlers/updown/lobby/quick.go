package lobby

import (
	"cmp"
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/updown"
	"parlour/views/ui"
	view "parlour/views/updown/fairplay"
)

// quickPlay seats a player at a game that is going, though not at the one that
// they come from. If there is none, it starts one for them alone.
func (h *handlers) quickPlay(c echo.Context) error {
	ctx := c.Request().Context()
	player, err := h.tables.Player(c)
	if err != nil {
		return err
	}
	// Their own first: a second tap, or the way back from the home page, must cost neither a running game nor a link that they have shared.
	candidates, unread := h.tables.OpenTo(ctx, player.ID)
	listings, err := h.tables.Public(ctx, listedTables)
	if err := cmp.Or(unread, err); err != nil {
		return err
	}
	for _, listing := range listings {
		if listing.Started() && !listing.Full() {
			candidates = append(candidates, listing.ID)
		}
	}
	for _, id := range candidates {
		if id == c.FormValue("from") {
			continue
		}
		if seated, err := h.trySeat(ctx, id, player); err != nil {
			return err
		} else if seated {
			return web.Redirect(c, view.TableAddress(id))
		}
	}
	settings := updown.Settings{Seats: updown.DefaultSeats, Seconds: updown.DefaultSeconds, Public: !ui.IsOff(ctx, "lobbies")}
	return h.tables.Open(c, func(host table.Player, at table.Moment) (*updown.Table, error) {
		t := updown.NewTable(ids.New(), settings, host, at.Now)
		return t, t.Start(host.ID, at)
	})
}

// trySeat passes over a table that has closed or filled meanwhile, and one at
// which the player could only watch the rest of a game that they left.
func (h *handlers) trySeat(ctx context.Context, id string, player table.Player) (bool, error) {
	t, err := h.tables.Load(ctx, id)
	if err == nil {
		if !t.Has(player.ID) && t.Game.Life(player.ID) != nil && !t.Game.Over() {
			return false, nil
		}
		_, err = h.tables.Seat(ctx, id, player)
	}
	if errors.Is(err, table.ErrFull) || errors.Is(err, refusal.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}
