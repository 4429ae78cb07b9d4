package admin

import (
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/updown"
	view "parlour/views/admin"
)

const tablesPath = "/admin/tables"

type tableStore interface {
	LiveTables(ctx context.Context) ([]updown.Listing, error)
	Table(ctx context.Context, id string) (*updown.Table, error)
}

func (h *handlers) tableSection(g *echo.Group) view.Tab {
	g.GET("/tables", h.tables)
	g.POST("/tables/:id/close", h.closeTable)
	return view.Tab{Address: tablesPath, Title: "desk.tables.title", Icon: view.IconCards}
}

func (h *handlers) tables(c echo.Context) error {
	const mostShown = 200
	ctx := c.Request().Context()
	listings, err := h.Store.LiveTables(ctx)
	if err != nil {
		return err
	}
	var tables []*updown.Table
	for _, listing := range listings[:min(len(listings), mostShown)] {
		table, err := h.Store.Table(ctx, listing.ID)
		if err == nil {
			tables = append(tables, table)
		} else if !errors.Is(err, refusal.ErrNotFound) {
			return err
		}
	}
	return h.show(c, view.Tables(tables), nil)
}

func (h *handlers) closeTable(c echo.Context) error {
	ctx := c.Request().Context()
	table, err := h.Store.Table(ctx, idOf(c))
	if err == nil {
		err = h.CloseTable(ctx, table.ID)
	}
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, tablesPath) // it has closed meanwhile
	}
	if err != nil {
		return err
	}
	return h.done(c, "desk.did.close_table", view.TableName(ctx, table), tablesPath)
}

func (h *handlers) closeTables(ctx context.Context, onlyPublic bool) error {
	listings, failures := h.Store.LiveTables(ctx)
	for _, listing := range listings {
		if onlyPublic && !listing.Settings.Public {
			continue
		}
		if err := h.CloseTable(ctx, listing.ID); !errors.Is(err, refusal.ErrNotFound) {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
