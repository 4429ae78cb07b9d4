package cotuong

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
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
	if !room.OnServer || h.matches == nil || !errors.Is(err, refusal.ErrNotFound) {
		return nil, err
	}
	c.Response().Header().Del(web.KeepHeader) // yesterday's position would pass for the present one
	match, err := h.matches.Visit(c)
	if err != nil {
		return nil, err
	}
	return h.matchView(c, match), nil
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
		if err = h.guard(c, g.Position()); err == nil {
			err = h.deps.Searches.Run(c.Request().Context(), func(stop func() bool) { g.Board.Better = engine.Hint(played(g.Game), stop).Move })
		}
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
	positions := []*board.Position{g.Position()}
	for ply := bookPlies; ply < len(g.Plies); ply++ {
		positions = append(positions, g.PositionAt(ply))
	}
	if err := h.guard(c, positions...); err != nil {
		return web.Respond(c, err, draw(c, g))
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
	web.Download(c, "cotuong-"+g.ID+".pgn")
	return c.String(http.StatusOK, pgnOf(c, g, notation))
}

func pgnOf(c echo.Context, g *view.Game, notation cotuong.Notation) string {
	names := g.Names(c.Request().Context())
	return g.PGN(notation, cotuong.Heading{Red: names[board.Red], Black: names[board.Black], Date: g.Updated.In(web.Zone(c))})
}

// bookPlies of an opening are in every book, so a rated game that has only just begun closes no bot and no review.
const bookPlies = 6

// guard keeps the engine from helping a player in a rated game of their own.
func (h *handlers) guard(c echo.Context, positions ...*board.Position) error {
	if !room.OnServer || h.matches == nil || !web.Who(c).Account {
		return nil
	}
	ids, err := h.matches.OpenTo(c.Request().Context(), web.Player(c))
	for _, id := range ids {
		if match, gone := h.matches.Load(c.Request().Context(), id); gone == nil && slices.ContainsFunc(positions, match.Concerns) {
			return refusal.New("cotuong.rated.no_help")
		}
	}
	return err
}

func played(game cotuong.Game) engine.Game {
	return engine.Game{Start: game.Start, Moves: game.Moves()}
}
