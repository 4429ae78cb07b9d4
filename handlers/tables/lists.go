package tables

import (
	"context"
	"slices"

	"parlour/models/refusal"
	"parlour/models/table"
	view "parlour/views/tables"
	"parlour/views/ui"
)

// PublicAllowed is a refusal while an admin has switched public tables off.
func PublicAllowed(ctx context.Context) error {
	if ui.IsOff(ctx, "lobbies") {
		return refusal.New("news.lobbies_closed")
	}
	return nil
}

// Open describes up to so many tables whose game is not over, the fullest first.
func (e *Engine) Open(ctx context.Context, limit int) ([]view.Entry, error) {
	listings, err := e.store.OpenTables(ctx)
	if err != nil {
		return nil, err
	}
	return e.describe(ctx, listings[:min(len(listings), limit)])
}

// Of describes a player's tables from the last played on, all of them or the open ones, skipping so many.
func (e *Engine) Of(ctx context.Context, player string, open bool, skip, limit int) ([]view.Entry, error) {
	listings, err := e.store.TablesOf(ctx, player, "", open, skip+limit)
	if err != nil {
		return nil, err
	}
	return e.describe(ctx, listings[min(skip, len(listings)):])
}

// Describe is one table as a list shows it.
func (e *Engine) Describe(ctx context.Context, id string) (view.Entry, error) {
	game, err := e.store.Table(ctx, id)
	if err != nil {
		return view.Entry{}, err
	}
	return e.entry(game), nil
}

func (e *Engine) entry(game table.Game) view.Entry {
	kind := e.kinds[game.Base().Kind]
	return view.Entry{Table: game.Base(), Address: kind.address(game.Base().ID), Title: func(ctx context.Context) string { return kind.title(ctx, game) }}
}

// Agenda describes a player's open tables, those that wait for them first.
func (e *Engine) Agenda(ctx context.Context, player string) ([]view.Entry, error) {
	entries, err := e.Of(ctx, player, true, 0, table.MaxOpen)
	waiting := slices.DeleteFunc(slices.Clone(entries), func(entry view.Entry) bool { return !entry.WaitsFor(player) })
	return append(waiting, slices.DeleteFunc(entries, func(entry view.Entry) bool { return entry.WaitsFor(player) })...), err
}

// WithCode is the address of the table that has a code or, once that is over, of its latest rematch.
func (e *Engine) WithCode(ctx context.Context, code string) (string, error) {
	id, err := e.store.TableWithCode(ctx, code)
	if err != nil {
		return "", err
	}
	entry, err := e.Describe(ctx, id)
	for err == nil && entry.Next != "" {
		next, gone := e.Describe(ctx, entry.Next)
		if gone != nil {
			return entry.Address, unlessGone(gone)
		}
		entry = next
	}
	return entry.Address, err
}

func (e *Engine) describe(ctx context.Context, listings []table.Listing) (entries []view.Entry, err error) {
	for _, listing := range listings {
		entry, err := e.Describe(ctx, listing.ID)
		if err == nil {
			entries = append(entries, entry)
		} else if unlessGone(err) != nil {
			return nil, err
		}
	}
	return entries, nil
}
