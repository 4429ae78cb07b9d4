package lobby

import (
	"context"
	"errors"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/updown"
	"parlour/models/updown/chatter"
	view "parlour/views/updown"
)

// addChatter gives a whole page what events leave alone. It has the emotes of the moment, for those without scripts.
func (h *handlers) addChatter(c echo.Context, table *updown.Table, seen *view.Table) error {
	var bubbles []chatter.Bubble
	if c.Request().Method == http.MethodGet {
		fresh, err := h.tables.Emotes(c.Request().Context(), table.ID)
		if err != nil {
			return err
		}
		bubbles = (&chatter.Listener{Player: web.Player(c)}).Hear(table, fresh)
	}
	seen.Emotes = view.Emotes(table.ID, bubbles)
	if !table.Public {
		seen.Direct = view.Direct(table.ID)
	}
	return nil
}

// buzz is what the readers of one change of chatter share.
type buzz struct {
	table     *updown.Table
	emotes    []table.Emote
	directory chatter.Directory
}

func (h *handlers) loadBuzz(ctx context.Context, id string) (now buzz, err error) {
	if now.table, err = h.tables.Load(ctx, id); err != nil {
		return now, err
	}
	if now.emotes, err = h.tables.Emotes(ctx, id); err == nil && !now.table.Public {
		now.directory, err = h.store.Peers(ctx, id)
	}
	return now, err
}

// chatterFeed sends a page the emotes that are new to it, and its roster of peers when that has changed.
func (h *handlers) chatterFeed(id, player string) sse.Feed {
	listener, shownRoster := chatter.Listener{Player: player}, ""
	begun := false
	return sse.Feed{Topic: tables.EmoteTopic(id), Next: func(change *live.Change) (sse.Event, error) {
		if !begun { // what passes has no state to begin with
			begun = true
			return sse.Event{}, nil
		}
		now, err := live.Once(change, "buzz", func() (buzz, error) { return h.loadBuzz(context.Background(), id) })
		if errors.Is(err, refusal.ErrNotFound) {
			return sse.Event{}, nil // the table's own topic says that it has closed
		}
		if err != nil {
			return sse.Event{}, err
		}
		var parts []templ.Component
		if bubbles := listener.Hear(now.table, now.emotes); len(bubbles) > 0 {
			parts = append(parts, view.Heard(bubbles))
		}
		if roster := view.RosterText(now.directory.RosterOf(now.table, player)); roster != shownRoster {
			shownRoster, parts = roster, append(parts, view.Roster(roster))
		}
		if len(parts) == 0 {
			return sse.Event{}, nil
		}
		return sse.Event{Content: templ.Join(parts...)}, nil
	}}
}
