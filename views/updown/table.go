package updown

import (
	"context"
	"strconv"

	"github.com/a-h/templ"

	"parlour/models/refusal"
	"parlour/models/updown"
	"parlour/views/layout"
	"parlour/views/tables"
)

// Table is a table as one visitor sees it.
type Table struct {
	updown.View
	Own     updown.OwnView
	Seconds int
	Refusal *refusal.Error
	// Emotes and Direct are drawn with a whole page only, and events leave them alone.
	Emotes, Direct templ.Component
	Company        tables.Table // likewise
	// Share, if set, renders a part once for all of a stream's readers who give the same key.
	Share func(key any, part templ.Component) templ.Component
}

func (t Table) share(key any, part templ.Component) templ.Component {
	if t.Share == nil {
		return part
	}
	return t.Share(key, part)
}

func (t Table) action(name string) string { return TableAddress(t.ID) + "/" + name }

func (t Table) mayPlay() bool { return t.Own.Role == updown.Thinking && t.Phase == updown.Placing }

func (t Table) inGame() bool { return t.Own.Role == updown.Thinking || t.Own.Role == updown.Played }

// mayAsk reports whether the visitor has yet to ask for a game.
func (t Table) mayAsk() bool { return t.Own.Awaited && (t.Phase == updown.Over || !t.Settings.Public) }

func (t Table) meta(ctx context.Context) layout.Meta {
	page := meta(tableName(ctx, t.ID, t.Settings), "updown", "updown-emotes", "share")
	page.Styles = append(page.Styles, "updown-characters", "updown-emotes", "tables")
	page.Address, page.Live, page.Refresh = TableAddress(t.ID), true, 2
	switch {
	case t.Own.Role == updown.Thinking:
		page.Refresh = t.Seconds + 1 // a reload would only get in the way of the pick
	case t.Resting:
		page.Refresh = 3
	case t.Phase != updown.Over:
		page.Refresh = 1 // every second late is a second less to think
	}
	return page
}

func (t Table) lastCard() string {
	if len(t.Cards) == 0 {
		return ""
	}
	return t.Cards[len(t.Cards)-1].String()
}

// classes tell the style sheet the phase, and how to turn the table so that the visitor sits at the bottom.
func (t Table) classes() string {
	classes := "table phase-" + string(t.Phase) + " of-" + strconv.Itoa(t.Settings.Seats)
	if t.Own.Seated {
		classes += " seated me-" + strconv.Itoa(t.Own.Number)
	}
	if !t.Own.Tray.Empty() {
		classes += " with-specials"
	}
	return classes
}

func freeSeats(public updown.View) []int {
	var taken [updown.MaxSeats]bool
	for _, seat := range public.Seats {
		taken[seat.Number] = true
	}
	var free []int
	for number := range public.Settings.Seats {
		if !taken[number] {
			free = append(free, number)
		}
	}
	return free
}
