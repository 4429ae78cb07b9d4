package fairplay

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/updown/fairplay"
	"parlour/views/ui"
	view "parlour/views/updown/fairplay"
)

// Gate stands before every way to a seat, and sends a player who owes the challenge there instead.
func (h *Handlers) Gate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		owed, err := h.Store.ChallengeOf(c.Request().Context(), web.Player(c))
		if err != nil {
			return err
		}
		if owed == 0 {
			return next(c)
		}
		own, err := h.Tables.OpenTo(c.Request().Context(), web.Player(c))
		if err != nil {
			return err
		}
		// Quick play is also the way back to a running game.
		if len(own) > 0 && (own[0] == c.Param("id") || c.Path() == "/updown/quick" && c.FormValue("from") == "") {
			return web.Redirect(c, view.TableAddress(own[0]))
		}
		return web.Redirect(c, view.ChallengeFor(c.Param("id")))
	}
}

func (h *Handlers) ask(c echo.Context, outcome error) error {
	return web.Respond(c, outcome, func(form ui.Form) (web.Screen, error) {
		owed, err := h.Store.ChallengeOf(c.Request().Context(), web.Player(c))
		return web.Screen{Page: view.ChallengePage(owed, idIn(c, "table"), form.Refusal)}, err
	})
}

func (h *Handlers) answerChallenge(c echo.Context) error {
	ctx, player := c.Request().Context(), web.Player(c)
	owed, err := h.Store.ChallengeOf(ctx, player)
	if err != nil {
		return err
	}
	switch {
	case owed == 0:
	case c.FormValue("question") != fmt.Sprint(owed): // a second tap on a wrong answer, or an old page
		return h.ask(c, fairplay.ErrWrongAnswer)
	case !owed.Solved(c.Request().PostForm["word"]):
		if err := h.Store.ReplaceChallenge(ctx, player, owed, newChallenge()); err != nil {
			return err
		}
		return h.ask(c, fairplay.ErrWrongAnswer)
	default:
		if err := h.Store.ReplaceChallenge(ctx, player, owed, 0); err != nil {
			return err
		}
		if err := h.unbench(ctx, player); err != nil {
			return err
		}
	}
	return web.Redirect(c, view.ChallengeFor(idIn(c, "table")))
}
