package tables

import (
	"context"

	"parlour/models/table"
	view "parlour/views/tables"
)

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
	kind := e.kinds[game.Base().Kind]
	return view.Entry{Table: game.Base(), Address: kind.address(id), Title: kind.title(ctx, game)}, nil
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
