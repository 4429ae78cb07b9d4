package updown

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/updown"
	"parlour/views/ui"
	view "parlour/views/updown"
)

func (h *Handlers) quickPlay(c echo.Context) error {
	player, err := h.ensurePlayer(c)
	if err != nil {
		return err
	}
	id, err := h.findTable(c.Request().Context(), player, c.FormValue("from"))
	if err != nil {
		return err
	}
	return web.Redirect(c, view.TableAddress(id))
}

// findTable seats a player at a game that is going, though not at the one that
// they come from. If there is none, it starts one for them alone.
func (h *Handlers) findTable(ctx context.Context, player updown.Player, from string) (string, error) {
	// Their own first: a second tap, or the way back from the home page, must not cost a running game.
	candidates, err := h.store.TablesOf(ctx, player.ID)
	if err != nil {
		return "", err
	}
	listings, err := h.store.PublicTables(ctx, listedTables)
	if err != nil {
		return "", err
	}
	for _, listing := range listings {
		if listing.Started && !listing.Full() {
			candidates = append(candidates, listing.ID)
		}
	}
	for _, id := range candidates {
		if id == from {
			continue
		}
		if seated, err := h.trySeat(ctx, id, player); seated || err != nil {
			return id, err
		}
	}
	return h.startAlone(ctx, player)
}

// trySeat passes over a table that has closed or filled meanwhile, and one at
// which the player could only watch the rest of a game that they left.
func (h *Handlers) trySeat(ctx context.Context, id string, player updown.Player) (bool, error) {
	table, err := h.store.Table(ctx, id)
	if err == nil {
		spent := !table.Has(player.ID) && table.Game.Life(player.ID) != nil && !table.Game.Over()
		if spent || !table.Listing().Started {
			return false, nil
		}
		_, err = h.seat(ctx, id, player)
	}
	if errors.Is(err, updown.ErrFull) || errors.Is(err, refusal.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

func (h *Handlers) startAlone(ctx context.Context, player updown.Player) (string, error) {
	at := h.moment()
	settings := updown.Settings{Seats: updown.DefaultSeats, Seconds: updown.DefaultSeconds, Public: !ui.IsOff(ctx, "lobbies")}
	table := updown.NewTable(ids.New(), settings, player, at.Now)
	if err := table.Start(player.ID, at); err != nil {
		return "", err
	}
	return table.ID, h.open(ctx, table)
}
