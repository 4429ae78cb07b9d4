package admin

import (
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	view "parlour/views/admin"
)

const (
	tablesPath  = "/admin/tables"
	shownTables = 200
)

func (h *handlers) tableRoutes(g *echo.Group) {
	g.GET("", h.tables)
	g.POST("/:id/close", h.closeTable)
}

func (h *handlers) tables(c echo.Context) error {
	open, err := h.Tables.Open(c.Request().Context(), shownTables)
	if err != nil {
		return err
	}
	return Show(c, view.Tables(open))
}

func (h *handlers) closeTable(c echo.Context) error {
	entry, err := h.Tables.Describe(c.Request().Context(), web.ID(c))
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, tablesPath) // it has closed meanwhile
	}
	if err == nil {
		err = h.Tables.Close(c.Request().Context(), entry.ID)
	}
	if err != nil {
		return err
	}
	return Done(c, "admin.did.close_table", entry.Title(c.Request().Context()), tablesPath)
}
