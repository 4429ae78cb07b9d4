package cotuong

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/engine"
	"parlour/models/refusal"
	view "parlour/views/cotuong"
)

var errNoHints = refusal.New("cotuong.link.no_hints")

// load finds the game of either sort, if the player may see it.
func (h *handlers) load(c echo.Context) (*view.Game, error) {
	game, err := h.games.Own(c)
	if err == nil {
		return soloView(game), nil
	}
	if h.matches == nil || !errors.Is(err, refusal.ErrNotFound) {
		return nil, err
	}
	c.Response().Header().Del(web.KeepHeader) // yesterday's position would pass for the present one
	match, err := h.matches.Load(c.Request().Context(), web.ID(c))
	if err != nil {
		return nil, err
	}
	return matchView(match, web.Player(c)), nil
}

func (h *handlers) show(c echo.Context) error {
	g, err := h.load(c)
	if err != nil {
		return err
	}
	look(c, g)
	switch {
	case c.QueryParam("hint") == "":
	case g.Link != nil:
		err = errNoHints
	case g.Board.Playable:
		err = h.deps.Searches.Run(c.Request().Context(), func(stop func() bool) { g.Board.Better = engine.Hint(played(g.Game), stop).Move })
	}
	return web.Respond(c, err, draw(c, g))
}

func (h *handlers) review(c echo.Context) error {
	g, err := h.load(c)
	if err != nil {
		return err
	}
	if !g.Over() {
		return web.Respond(c, refusal.New("cotuong.review.too_soon"), draw(c, g))
	}
	var review engine.Review
	if err := h.deps.Searches.Run(c.Request().Context(), func(stop func() bool) { review = engine.Assess(played(g.Game), stop) }); err != nil {
		return err
	}
	return web.Show(c, view.ReviewPage(g, review))
}

func (h *handlers) record(c echo.Context) error {
	g, err := h.load(c)
	if err != nil {
		return err
	}
	notation, err := readNotation(cmp.Or(c.QueryParam("notation"), string(g.Settings.Notation)))
	if err != nil {
		return err
	}
	var names [2]string
	if g.Setup.Bot || g.Link != nil && !g.Link.Waiting {
		names[g.Setup.Side.Other()] = g.Opponent(c.Request().Context())
	}
	web.Download(c, "cotuong-"+g.ID+".pgn")
	return c.String(http.StatusOK, g.PGN(notation, cotuong.Heading{Red: names[board.Red], Black: names[board.Black], Date: g.Updated.In(web.Zone(c))}))
}

func played(game cotuong.Game) engine.Game {
	return engine.Game{Start: game.Start, Moves: game.Moves()}
}
