//go:build !js

package updown

import (
	"parlour/handlers/room"
	"parlour/handlers/updown/lobby"
	"parlour/models/updown/shop"
)

// addOnline keeps all that needs a database out of the offline pack.
func addOnline(r *room.Room, deps room.Deps, checkout shop.Checkout) { lobby.Add(r, deps, checkout) }
