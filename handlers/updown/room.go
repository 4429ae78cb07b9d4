// Package updown is the room of Up and Down: live tables with their shop and rankings, and a practice table.
package updown

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/models/saved"
	"parlour/models/updown/practice"
	"parlour/models/updown/shop"
	view "parlour/views/updown"
)

// Room makes the room. Checkout is nil if no Diamond packs are sold.
func Room(deps room.Deps, checkout shop.Checkout) room.Room {
	r := room.Room{
		Name: "updown", Card: view.Card(), SwitchHint: "admin.switch.updown_hint",
		Saved: []saved.Kind{practice.Rules}, Offline: []string{view.PracticeAddress},
		Routes: func(e *echo.Echo) { registerPractice(e, deps.Solo) },
	}
	if !deps.Offline {
		addOnline(&r, deps, checkout)
	}
	return r
}
