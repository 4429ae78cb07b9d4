// Package decathlon draws Decathlon: the felt, the scoresheet, the rules and the coach.
package decathlon

import (
	"context"
	"io"
	"strings"

	"github.com/a-h/templ"

	"parlour/models/dice/decathlon"
	"parlour/models/dice/decathlon/coach"
	view "parlour/views/dice"
	"parlour/views/layout"
	"parlour/views/ui"
)

// The pages that belong to no game.
const (
	Address      = "/decathlon"
	RulesAddress = Address + "/rules"
	TopAddress   = Address + "/top"
	CoachAddress = Address + "/coach"
)

// Table is a saved game as its pages show it.
type Table struct {
	decathlon.Game
	ID        string
	Version   int
	UpdatedMs int64
	Ranked    bool
	Advice    []coach.Option // while a hint is open
	Form      ui.Form
	Seated    *view.Seated // at a table for several devices
}

// AtTable draws a game at a table.
func AtTable(game decathlon.Game, at view.Seated) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		game.Names = at.Names(ctx)
		return Game(&Table{Game: game, Version: at.Moves, Form: at.Form, Seated: &at}).Render(ctx, w)
	})
}

// watching reports whether the move is somebody else's.
func (t *Table) watching() bool { return t.Seated != nil && !t.Seated.MayPlay() }

// fragment makes the game what a move's answer replaces, unless its table is that.
func (t *Table) fragment() templ.OrderedAttributes {
	if t.Seated != nil {
		return templ.OrderedAttributes{{Key: "id", Value: "decathlon"}}
	}
	return ui.Swapped("decathlon")
}

// Address is the game's page.
func (t *Table) Address() string {
	if t.Seated != nil {
		return t.Seated.Address
	}
	return Address + "/" + t.ID
}

func (t *Table) name(ctx context.Context, seat int) string { return view.Name(ctx, t.Names, seat) }

func (t *Table) names(ctx context.Context, seats []int) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = t.name(ctx, seat)
	}
	return strings.Join(names, ", ")
}

func (t *Table) company() bool { return len(t.Names) > 1 }

// drawn reports whether dice have just decided the order of play.
func (t *Table) drawn() bool {
	if last := len(t.Decisions) - 1; last >= 0 && int(t.Decisions[last].Run.Number) == t.Event {
		return false
	}
	for _, player := range t.Players {
		if len(player.Lots) > 0 {
			return true
		}
	}
	return false
}

// written reports whether a run has a score to show yet.
func (t *Table) written(seat, event int) bool {
	return event < t.Event || event == t.Event && (len(t.Players[seat].Marks) > 0 || t.Players[seat].Runs[event].Phase == decathlon.Done)
}

// summary is a game in one line, for a list.
func (t *Table) summary(ctx context.Context) string {
	parts := make([]string, len(t.Names))
	for seat := range parts {
		parts[seat] = t.name(ctx, seat) + " " + ui.Number(ctx, t.Players[seat].Total())
	}
	return strings.Join(parts, " · ")
}

func eventName(ctx context.Context, event int) string {
	return ui.T(ctx, "decathlon.event."+decathlon.Events[event].Name)
}

func eventRule(ctx context.Context, event int) string {
	return ui.T(ctx, "decathlon.rule."+decathlon.Events[event].Name)
}

func coachAddress(event int) string { return CoachAddress + "?event=" + decathlon.Events[event].Name }

func meta(title, address string) layout.Meta {
	return layout.Meta{Title: title, Address: address, Styles: []string{view.Style, "decathlon"}, Scripts: []string{"decathlon"}}
}
