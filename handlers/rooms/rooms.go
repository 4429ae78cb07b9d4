// Package rooms is the one list of rooms, which the server and the offline pack both serve.
package rooms

import (
	"parlour/handlers/cotuong"
	"parlour/handlers/dice"
	"parlour/handlers/jass"
	"parlour/handlers/room"
	"parlour/handlers/spinner"
	"parlour/handlers/updown"
	"parlour/models/updown/shop"
)

// Settings are what single rooms are given from outside. Each may be left out.
type Settings struct {
	Checkout shop.Checkout // takes the money for Diamond packs
	Dice     dice.Source   // in place of the secure generator
	// More adds rooms that are not in the list, as the example in docs/developers/adding-a-game.md is not.
	More []func(room.Deps) room.Room
}

// All makes every room, in the order of the home page.
func All(deps room.Deps, settings Settings) room.Rooms {
	all := room.Rooms{
		updown.Room(deps, settings.Checkout),
		cotuong.Room(deps),
		dice.Room(deps, settings.Dice),
		spinner.Room(deps),
		jass.Room(deps),
	}
	for _, more := range settings.More {
		all = append(all, more(deps))
	}
	return all
}
