package updown

import (
	"parlour/handlers/room"
	"parlour/models/updown/shop"
)

func addOnline(*room.Room, room.Deps, shop.Checkout) {}
