// Package nim is the example room of docs/developers/adding-a-game.md. It is not in the list of rooms.
package nim

import (
	"context"

	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/solo"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/nim"
	"parlour/models/saved"
	"parlour/models/table"
	"parlour/models/typed"
	view "parlour/views/nim"
	"parlour/views/ui"
)

type handlers struct {
	games  *solo.Games[nim.Game, int]
	tables *tables.Tables[*nim.Table]
}

// Room makes the room.
func Room(deps room.Deps) room.Room {
	h := &handlers{games: solo.New(deps.Solo, nim.Saved)}
	h.tables = tables.Of(deps.Tables, tables.Kind[*nim.Table]{
		Name: "nim", Path: "/nim/tables", Menu: "/nim", Screen: h.drawTable,
		New:   func() *nim.Table { return &nim.Table{} },
		Title: func(ctx context.Context, _ *nim.Table) string { return ui.T(ctx, "nim.title") },
	})
	return room.Room{
		Name: "nim", Saved: []saved.Kind{nim.Saved}, Offline: []string{"/nim"}, Tables: []tables.Registered{h.tables},
		Routes: func(e *echo.Echo) {
			e.GET("/nim", func(c echo.Context) error { return web.Show(c, view.Menu()) })
			e.POST("/nim", h.create)
			e.GET("/nim/:id", h.show)
			e.POST("/nim/:id/play", h.play)
			if !deps.Offline {
				e.POST("/nim/tables", h.open)
				h.tables.Routes(e, map[string]echo.HandlerFunc{"play": h.playAtTable})
			}
		},
	}
}

func taken(c echo.Context) (int, error) { return typed.Number(c.FormValue("take"), 1, nim.MostTaken) }

func (h *handlers) create(c echo.Context) error {
	game, err := h.games.Create(c)
	return web.Respond(c, err, draw(game))
}

func (h *handlers) show(c echo.Context) error {
	game, err := h.games.Own(c)
	return web.Respond(c, err, draw(game))
}

func (h *handlers) play(c echo.Context) error {
	game, err := h.games.Play(c, func(nim.Game) (int, error) { return taken(c) })
	return web.Respond(c, err, draw(game))
}

func draw(game solo.Loaded[nim.Game]) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		address := "/nim/" + game.ID
		return web.Screen{Address: address, Page: view.SoloPage(address, game.State, form), Fragment: view.Solo(address, game.State, form)}, nil
	}
}

func (h *handlers) open(c echo.Context) error {
	return h.tables.Open(c, func(host table.Player, at table.Moment) (*nim.Table, error) {
		return nim.NewTable(at.GameID, host), nil
	})
}

func (h *handlers) playAtTable(c echo.Context) error {
	game, err := h.tables.Play(c, func(t *nim.Table, player string, at table.Moment) error {
		count, err := taken(c)
		if err != nil {
			return err
		}
		return t.Take(player, count, at)
	})
	return h.tables.Respond(c, game, err)
}

func (h *handlers) drawTable(c echo.Context, t *nim.Table, form ui.Form) (web.Screen, error) {
	seen := h.tables.View(c, t, form)
	return web.Screen{Page: view.TablePage(seen, t.Game), Fragment: view.Table(seen, t.Game)}, nil
}
