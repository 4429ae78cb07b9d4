package jass

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/jass"
	"parlour/models/typed"
	view "parlour/views/jass"
	"parlour/views/ui"
)

const (
	listedSlates = 50
	resentRounds = 2
)

func (h *handlers) latest(c echo.Context) error {
	slates, err := h.slates.List(c, 1+listedSlates)
	if err != nil {
		return err
	}
	if len(slates) == 0 {
		return web.Show(c, view.WelcomePage())
	}
	games := make([]view.Game, len(slates))
	for i, slate := range slates {
		games[i] = h.game(slate)
	}
	return web.Show(c, view.Page(games[0], games[1:]))
}

// create starts a slate. With "resume" it prefers the last one used, and with "like" it takes another's settings.
func (h *handlers) create(c echo.Context) error {
	if typed.Yes(c.FormValue("resume")) {
		slates, err := h.slates.List(c, 1)
		if err != nil {
			return err
		}
		if len(slates) > 0 {
			return web.Redirect(c, view.Address(slates[0].ID))
		}
	}
	var first []jass.Move
	if id := c.FormValue("like"); id != "" {
		model, err := h.slates.Any(c.Request().Context(), id)
		if err != nil {
			return err
		}
		first = model.State.Setup()
	}
	slate, err := h.slates.Create(c, first...)
	if err != nil {
		return err
	}
	return web.Redirect(c, view.Address(slate.ID))
}

func (h *handlers) show(c echo.Context) error {
	slate, err := h.slates.Own(c)
	return web.Respond(c, err, h.draw(slate))
}

func (h *handlers) move(action jass.Action) echo.HandlerFunc {
	return func(c echo.Context) error {
		slate, err := h.play(c, action)
		if err == nil && action == jass.Write && c.FormValue("version") == strconv.Itoa(slate.Version-1) {
			// The page lacks only this round, so a long game need not be sent and parsed again.
			game := h.game(slate)
			game.Drawn = max(len(game.Rounds)-resentRounds, 0)
			return web.Respond(c, nil, func(ui.Form) (web.Screen, error) {
				return web.Screen{Address: view.Address(game.ID), Fragment: view.Board(game)}, nil
			})
		}
		return web.Respond(c, err, h.draw(slate))
	}
}

func (h *handlers) play(c echo.Context, action jass.Action) (solo.Loaded[jass.Slate], error) {
	return h.slates.Play(c, func(slate jass.Slate) (jass.Move, error) { return readMove(c, action, slate) })
}

// draw shows the slate after a move, or as it is now if the move was refused.
func (h *handlers) draw(slate solo.Loaded[jass.Slate]) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		game := h.game(slate)
		game.Form = form
		return web.Screen{Address: view.Address(game.ID), Page: view.Page(game, nil), Fragment: view.Board(game)}, nil
	}
}

// preview says what the form would write.
func (h *handlers) preview(c echo.Context) error {
	slate, err := h.slates.Own(c)
	if err != nil {
		return err
	}
	entry, err := readEntry(c.QueryParams())
	if err != nil && !errors.Is(err, jass.ErrWeisOrTricks) || jass.Check(slate.State, jass.Move{Do: jass.Write, Entry: entry}) != nil {
		return c.String(http.StatusOK, "")
	}
	return c.String(http.StatusOK, h.game(slate).Gains(c.Request().Context(), entry))
}
