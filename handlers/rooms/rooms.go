// Package rooms is the one list of solo rooms, which the server and the offline pack both serve.
package rooms

import (
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/cotuong/lessons"
	"parlour/handlers/cotuong/puzzles"
	"parlour/handlers/dice/decathlon"
	"parlour/handlers/dice/simulator"
	"parlour/handlers/dice/yahtzee"
	"parlour/handlers/searches"
	"parlour/handlers/solo"
	"parlour/handlers/spinner"
	"parlour/handlers/updown/practice"
	"parlour/models/cotuong"
	"parlour/models/jass"
	"parlour/models/saved"
)

// Kinds are the rules of the documents that these rooms save.
var Kinds = slices.Concat(
	[]saved.Kind{jass.Game, practice.Kind, cotuong.Saved},
	puzzles.Kinds, lessons.Kinds, simulator.Kinds, yahtzee.Kinds, decathlon.Kinds, spinner.Kinds,
)

// Prefixes are the addresses under which these rooms live.
var Prefixes = []string{"/jass", "/updown/practice", "/cotuong", "/dice", "/yahtzee", "/decathlon", "/spinner"}

// Register adds every solo room.
func Register(e *echo.Echo, deps solo.Deps) {
	if deps.Searches == nil {
		deps.Searches = searches.New(deps.Offline)
	}
	jass.Register(e, deps)
	practice.Register(e, deps)
	cotuong.Register(e, deps)
	puzzles.Register(e, deps)
	lessons.Register(e, deps)
	simulator.Register(e, deps)
	yahtzee.Register(e, deps)
	decathlon.Register(e, deps)
	spinner.Register(e, deps)
}
