package solo

import (
	"cmp"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/leaderboard"
	"parlour/models/saved"
)

// Top is the game's leaderboard. Offline there is none.
func (g *Games[S, M]) Top(c echo.Context) ([]leaderboard.Entry, error) {
	if g.deps.Scores == nil {
		return nil, nil
	}
	return g.deps.Scores.TopScores(c.Request().Context(), g.game.Kind, leaderboard.Size)
}

// Unrank makes a move for which the rules say Unranks, in each of the player's
// ranked games that matches. It reports whether there was any.
func (g *Games[S, M]) Unrank(c echo.Context, matches func(S) bool, move M) (found bool, err error) {
	gaveUp := saved.Retry(c.Request().Context(), func() bool {
		var games []Loaded[S]
		games, err = g.Ranked(c, matches)
		for i := 0; i < len(games) && err == nil; i++ {
			if games[i], err = g.play(c, games[i], ids.New(), func(S) (M, error) { return move, nil }); err == nil {
				found = true
				announce(c, games[i])
			}
		}
		return errors.Is(err, errLostRace)
	})
	return found, cmp.Or(gaveUp, err)
}

// Ranked loads the player's unfinished ranked games that match.
func (g *Games[S, M]) Ranked(c echo.Context, matches func(S) bool) (games []Loaded[S], err error) {
	heads, err := g.deps.Scores.Unfinished(c.Request().Context(), web.Player(c), g.game.Kind)
	for _, head := range heads {
		game, err := g.load(c.Request().Context(), head)
		if err != nil {
			return nil, err
		}
		if game.Document.Ranked && matches(game.State) {
			games = append(games, game)
		}
	}
	return games, err
}

func (g *Games[S, M]) results(state S) []saved.Result {
	if g.game.Results == nil {
		return nil
	}
	return g.game.Results(state)
}
