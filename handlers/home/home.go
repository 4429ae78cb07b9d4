// Package home serves the front door.
package home

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/web"
	view "parlour/views/home"
)

// Register adds the home page and the privacy page.
func Register(e *echo.Echo, rooms room.Rooms) {
	cards := room.Collect(rooms, func(r room.Room) []view.Card { return []view.Card{{Room: r.Name, Buttons: r.Card}} })
	e.GET("/", func(c echo.Context) error { return web.Show(c, view.Page(cards)) })
	e.GET("/privacy", privacy)
}
