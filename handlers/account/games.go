package account

import (
	"math"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/saved"
	"parlour/models/typed"
	view "parlour/views/account"
)

const gamesPerPage = 50

// games lists a player's games of one kind, or those at tables, with how much of the quota they take.
func (h *Handlers) games(c echo.Context) (err error) {
	ctx, player := c.Request().Context(), web.Player(c)
	skip, _ := strconv.Atoi(c.QueryParam("skip")) // anything else is the first page
	list := view.Games{Skip: min(max(skip, 0), math.MaxInt32), PerPage: gamesPerPage}
	if list.Used, err = h.Documents.Used(ctx, player); err != nil {
		return err
	}
	if list.Counts, err = h.Documents.Counts(ctx, player); err != nil {
		return err
	}
	for _, kind := range h.Kinds {
		if list.Counts[kind.Name()] > 0 {
			list.Kinds = append(list.Kinds, kind)
		}
		if kind.Name() == c.QueryParam("kind") {
			list.Kind = kind
		}
	}
	switch {
	case c.QueryParam("kind") == view.AtTables || len(list.Kinds) == 0:
		list.Kind = nil
		list.Tables, err = h.Tables.Of(ctx, player, false, list.Skip, gamesPerPage+1)
	default:
		if list.Kind == nil {
			list.Kind = list.Kinds[0]
		}
		list.Documents, err = h.Documents.Heads(ctx, player, list.Kind.Name(), list.Skip+gamesPerPage+1)
		list.Documents = list.Documents[min(list.Skip, len(list.Documents)):]
	}
	if err != nil {
		return err
	}
	return web.Show(c, view.GamesPage(list))
}

// deleteGame deletes the game in "id", or with "all" every one of the kind.
func (h *Handlers) deleteGame(c echo.Context) (err error) {
	ctx, player, kind, id := c.Request().Context(), web.Player(c), c.FormValue("kind"), c.FormValue("id")
	known := slices.ContainsFunc(h.Kinds, func(each saved.Kind) bool { return each.Name() == kind })
	switch {
	case player == "":
	case kind == view.AtTables && ids.Valid(id):
		err = h.Tables.Forget(ctx, id, player)
	case known && (ids.Valid(id) || id == "" && typed.Yes(c.FormValue("all"))):
		err = h.Documents.DeleteDocuments(ctx, player, kind, id)
	default:
		err = echo.ErrBadRequest
	}
	if err != nil {
		return err
	}
	return web.Redirect(c, view.GamesOf(kind, 0))
}
