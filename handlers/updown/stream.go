package updown

import (
	"context"
	"errors"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/updown"
	"parlour/views/ui"
	view "parlour/views/updown"
)

// tableKey is where the readers of a change find the table.
const tableKey = "table"

// partKey names a part of a page as it is in one second of the countdown.
type partKey struct {
	part    any
	seconds int
}

func (h *Handlers) tableEvents(c echo.Context) error {
	id, player := idOf(c), web.Player(c)
	web.AddAside(c, chatterTopic(id), h.chatterEvents(id, player))
	return h.streams.ServeMany(c, tableTopic(id), h.tableSource(id, player))
}

// tableSource sends the least that brings a page up to date: the countdown, the picks, or the whole table.
func (h *Handlers) tableSource(id, player string) web.Source {
	var shownVersion, shownRevision int
	return func(change *live.Change, changed bool) (web.Event, error) {
		table, err := live.Once(change, tableKey, func() (*updown.Table, error) { return h.load(context.Background(), id) })
		if errors.Is(err, refusal.ErrNotFound) {
			return web.Event{Content: templ.Join(ui.Update("table", view.Closed()), ui.EndStream()), Last: true}, nil
		}
		if err != nil {
			return web.Event{}, err
		}
		if table.Revision < shownRevision {
			return web.Event{}, nil // this reader has loaded a state that is yet to be announced
		}
		shownRevision = table.Revision
		sight, _ := live.Once(change, "sight", func() (updown.Sight, error) { return table.Sight(), nil })
		if table.Version != shownVersion {
			shownVersion = table.Version
			seen := h.seenBy(player, table, sight)
			seen.Share = func(key any, part templ.Component) templ.Component {
				return web.Shared(change, partKey{key, seen.Seconds}, part)
			}
			return web.Event{Content: ui.Update("table", view.TableFragment(seen))}, nil
		}
		seconds := updown.SecondsLeft(table.Deadline, h.now())
		content := view.Tick(sight, seconds)
		if changed {
			content = templ.Join(web.Shared(change, "picks", view.Picks(sight)), content)
		}
		return web.Event{Content: content}, nil
	}
}

// load also starts the countdown here for a table that another server has changed.
func (h *Handlers) load(ctx context.Context, id string) (*updown.Table, error) {
	table, err := h.store.Table(ctx, id)
	if err == nil {
		h.deadlines.note(table, h.now())
	}
	return table, err
}
