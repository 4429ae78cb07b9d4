package decathlon

import (
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/dice/decathlon"
	"parlour/models/dice/decathlon/coach"
	"parlour/models/typed"
	view "parlour/views/dice/decathlon"
	"parlour/views/ui"
)

func (h handlers) show(c echo.Context) error {
	game, err := h.games.Own(c)
	return web.Respond(c, err, draw(game))
}

func (h handlers) play(c echo.Context) error {
	game, err := h.games.Play(c, func(game decathlon.Game) (decathlon.Move, error) {
		move, err := readMove(c, &game)
		if err != nil {
			return move, err
		}
		return game.Roll(move, h.deps.Dice)
	})
	return web.Respond(c, err, draw(game))
}

// readMove reads the button that was pressed. The ticked dice are sent with every button, and matter only to one.
func readMove(c echo.Context, game *decathlon.Game) (decathlon.Move, error) {
	var move decathlon.Move
	action, count := strings.ToLower(typed.Tidy(c.FormValue("do"))), c.FormValue("count")
	if !game.Started() || game.Over() || action == "hint" {
		return decathlon.Move{Hint: true}, nil // which the rules refuse, with the reason, in a game that is not under way
	}
	move.Action = decathlon.Action(action)
	switch event := game.Run().Event(); {
	case event.Kind == decathlon.Ladder && (move.Action == decathlon.Throw || action == "" && count != ""):
		if count == "" && event.Fewest == event.Dice {
			move.Count = event.Dice
			break
		}
		dice, err := typed.Number(count, int(event.Fewest), int(event.Dice))
		move.Action, move.Count = decathlon.Throw, int8(dice)
		return move, err
	case event.Kind == decathlon.Freeze && move.Action == decathlon.Keep:
		for _, pick := range c.Request().Form["pick"] {
			place, err := typed.Number(pick, 0, decathlon.MaxDice-1)
			if err != nil {
				return move, decathlon.ErrUnfit
			}
			move.Picked |= 1 << place
		}
	}
	return move, nil
}

func draw(game solo.Loaded[decathlon.Game]) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		t := tableOf(game)
		if !t.Started() { // a device synced a document without moves
			return web.Screen{Address: view.Address}, nil
		}
		if t.Form = form; t.HintOpen {
			t.Advice = coach.Advise(t.Run())
		}
		return web.Screen{Address: t.Address(), Page: view.GamePage(t), Fragment: view.Game(t)}, nil
	}
}

func tableOf(game solo.Loaded[decathlon.Game]) *view.Table {
	return &view.Table{Game: game.State, ID: game.ID, Version: game.Version, UpdatedMs: game.UpdatedMs, Ranked: game.Document.Ranked}
}
