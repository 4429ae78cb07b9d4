// Package home serves the front door.
package home

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	view "parlour/views/home"
)

// Register adds the home page and the privacy page.
func Register(e *echo.Echo, rooms room.Rooms, engine *tables.Engine) {
	cards := room.Collect(rooms, func(r room.Room) []view.Card { return []view.Card{{Room: r.Name, Buttons: r.Card}} })
	e.GET("/", func(c echo.Context) (err error) {
		home := view.Home{Cards: cards, Player: web.Player(c)}
		if home.Player != "" {
			if home.Tables, err = engine.Agenda(c.Request().Context(), home.Player); err != nil {
				return err
			}
		}
		return web.Show(c, view.Page(home))
	})
	e.GET("/privacy", privacy)
}
