// Package decathlon serves Decathlon and its coach. The solver is small, so hints also work offline.
package decathlon

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"parlour/handlers/dice/games"
	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/dice/decathlon"
	"parlour/models/dice/decathlon/coach"
	"parlour/models/saved"
	"parlour/models/typed"
	"parlour/views/dice"
	view "parlour/views/dice/decathlon"
	"parlour/views/ui"
)

const listedGames = 8

// Kinds are the rules of the documents that these pages save.
var Kinds = []saved.Kind{decathlon.Saved}

type handlers struct {
	deps  games.Deps
	games *solo.Games[decathlon.Game, decathlon.Move]
}

// Register adds the routes.
func Register(e *echo.Echo, deps games.Deps) {
	h := handlers{deps: deps, games: solo.New(deps.Solo, decathlon.Saved)}
	e.GET(view.Address, h.menu)
	e.POST(view.Address, h.start)
	e.GET(view.RulesAddress, showRules)
	e.GET(view.Address+"/:id", h.show)
	e.POST(view.Address+"/:id/play", h.play)
	if !deps.Offline {
		h.registerServer(e)
		return
	}
	for _, route := range []string{view.TopAddress, view.CoachAddress, view.Address + "/:id/review"} {
		e.GET(route, func(c echo.Context) error {
			return web.Show(c, dice.NeedsServer(dice.Decathlon, "decathlon.needs_server"))
		})
	}
}

func (h handlers) menu(c echo.Context) error { return web.Respond(c, nil, h.drawMenu(c)) }

func (h handlers) drawMenu(c echo.Context) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		played, unread := h.games.List(c, listedGames)
		names, err := games.LastParty(c, h.deps)
		var tables []*view.Table
		for _, game := range played {
			if game.State.Started() {
				tables = append(tables, tableOf(game))
			}
		}
		return web.Screen{Page: view.Menu(form, names, tables, !h.deps.Offline)}, cmp.Or(unread, err)
	}
}

func (h handlers) start(c echo.Context) error {
	if typed.Yes(c.FormValue("table")) {
		if err := games.TableInstead(c, h.deps, "decathlon"); err != nil {
			return web.Respond(c, err, h.drawMenu(c))
		}
		return nil
	}
	names, err := games.ReadParty(c)
	if err != nil {
		return web.Respond(c, err, h.drawMenu(c))
	}
	first, err := decathlon.Game{}.Roll(decathlon.Move{Names: names}, h.deps.Dice)
	if err != nil {
		return err
	}
	game, err := h.games.Create(c, first)
	if err != nil {
		return err
	}
	return web.Redirect(c, tableOf(game).Address())
}

func showRules(c echo.Context) error {
	means, total := make([]float64, len(decathlon.Events)), 0.0
	for event := range means {
		means[event] = coach.Mean(event)
		total += means[event]
	}
	return web.Show(c, view.RulesPage(means, total))
}
