package fairplay

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/updown/fairplay"
	"parlour/views/updown"
	view "parlour/views/updown/fairplay"
)

const quickPlay = "/updown/quick"

// seatingRoutes are all the ways to a seat.
var seatingRoutes = []string{quickPlay, "/updown/lobbies", "/updown/lobbies/:id/join"}

type challengeStore interface {
	TablesOf(ctx context.Context, player string) ([]string, error)
	ChallengeOf(ctx context.Context, player string) (fairplay.Challenge, error)
	ReplaceChallenge(ctx context.Context, player string, answered, next fairplay.Challenge) error
}

// gate sends a player who owes the challenge there instead of to a new seat.
func (h *Handlers) gate(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if !h.Challenged(c) || c.Request().Method != http.MethodPost || !slices.Contains(seatingRoutes, c.Path()) {
			return next(c)
		}
		own, err := h.Store.TablesOf(c.Request().Context(), web.Player(c))
		if err != nil {
			return err
		}
		// Quick play is also the way back to a running game.
		if len(own) > 0 && (own[0] == c.Param("id") || c.Path() == quickPlay && c.FormValue("from") == "") {
			return web.Redirect(c, updown.TableAddress(own[0]))
		}
		return web.Redirect(c, view.ChallengeFor(c.Param("id")))
	}
}

func (h *Handlers) showChallenge(c echo.Context) error { return h.ask(c, nil) }

func (h *Handlers) ask(c echo.Context, refused *refusal.Error) error {
	owed, err := h.Store.ChallengeOf(c.Request().Context(), web.Player(c))
	if err != nil {
		return err
	}
	return web.Answer(c, web.Screen{Page: view.ChallengePage(owed, idIn(c, "table"), refused)}, refused)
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
		h.Changed(player)
		if err := h.Tables.Bench(ctx, player, false); err != nil {
			return err
		}
	}
	return web.Redirect(c, view.ChallengeFor(idIn(c, "table")))
}
