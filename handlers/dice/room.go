// Package dice is the room of the dice simulator, Yahtzee and Decathlon.
package dice

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/dice/decathlon"
	"parlour/handlers/dice/games"
	"parlour/handlers/dice/simulator"
	"parlour/handlers/dice/yahtzee"
	"parlour/handlers/room"
	"parlour/models/dice"
	view "parlour/views/dice"
)

// Source gives the faces of the room's dice.
type Source = dice.Source

// Room makes the room. Without a source, its dice fall by the secure generator.
func Room(deps room.Deps, source Source) room.Room {
	shared := games.Deps{Deps: deps, Dice: dice.Roller{Source: cmp.Or(source, dice.Secure())}}
	paths := []string{"/yahtzee", "/decathlon"}
	r := room.Room{
		Name: "dice", Paths: paths, Offline: append([]string{"/dice"}, paths...), Card: view.HomeCard(), SwitchHint: "admin.switch.dice_hint",
		Saved: slices.Concat(simulator.Kinds, yahtzee.Kinds, decathlon.Kinds),
	}
	r.Routes = func(e *echo.Echo) {
		simulator.Register(e, shared)
		yahtzee.Register(e, shared)
		decathlon.Register(e, shared)
	}
	if !deps.Offline {
		addOnline(&r, &shared)
	}
	return r
}
