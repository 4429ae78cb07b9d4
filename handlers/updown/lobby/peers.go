package lobby

import (
	"context"

	"github.com/labstack/echo/v4"

	"parlour/models/ids"
	"parlour/models/typed"
	"parlour/models/updown"
	"parlour/models/updown/chatter"
)

// optIn answers with the id of the page's new peer.
func (h *handlers) optIn(c echo.Context) error {
	id := ids.New()
	return h.tables.Aside(c, id, func(ctx context.Context, table *updown.Table, player string) error {
		if err := chatter.MayOptIn(table, player); err != nil {
			return err
		}
		return h.store.AddPeer(ctx, table.ID, chatter.Peer{ID: id, Player: player})
	})
}

// optOut names the peer, so that the farewell of a page that was reloaded leaves its successor alone.
func (h *handlers) optOut(c echo.Context) error {
	return h.tables.Aside(c, "", func(ctx context.Context, table *updown.Table, player string) error {
		return h.store.RemovePeer(ctx, table.ID, chatter.Peer{ID: typed.Tidy(c.FormValue("peer")), Player: player})
	})
}

func (h *handlers) introduce(c echo.Context) error {
	note := chatter.Introduction{
		Sender: typed.Tidy(c.FormValue("peer")), Receiver: typed.Tidy(c.FormValue("to")), Description: c.FormValue("description"),
	}
	return h.tables.Aside(c, "", func(ctx context.Context, table *updown.Table, player string) error {
		if err := chatter.MayOptIn(table, player); err != nil {
			return err
		}
		if err := chatter.CheckDescription(note.Description); err != nil {
			return err
		}
		return h.store.Introduce(ctx, table.ID, player, note)
	})
}
