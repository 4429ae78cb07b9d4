package admin

import (
	"context"
	"errors"
	"fmt"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/leaderboard"
	"parlour/models/refusal"
	view "parlour/views/admin"
)

const scoresPath = "/admin/scores"

type scoreStore interface {
	ScoredGames(ctx context.Context) ([]string, error)
	TopScores(ctx context.Context, game string, limit int) ([]leaderboard.Entry, error)
	Score(ctx context.Context, id string) (leaderboard.Entry, error)
	RemoveScore(ctx context.Context, id string) error
}

func (h *handlers) scoreSection(g *echo.Group) view.Tab {
	g.GET("/scores", h.scores)
	g.POST("/scores/:id/remove", h.removeScore)
	return view.Tab{Address: scoresPath, Title: "desk.scores.title", Icon: view.IconCup}
}

func (h *handlers) scores(c echo.Context) error {
	ctx := c.Request().Context()
	games, err := h.Store.ScoredGames(ctx)
	if err != nil {
		return err
	}
	boards := make([]view.Board, len(games))
	for i, game := range games {
		boards[i].Game = game
		if boards[i].Top, err = h.Store.TopScores(ctx, game, leaderboard.Size); err != nil {
			return err
		}
	}
	return h.show(c, view.Scores(boards), nil)
}

func (h *handlers) removeScore(c echo.Context) error {
	ctx := c.Request().Context()
	entry, err := h.Store.Score(ctx, idOf(c))
	if err == nil {
		err = h.Store.RemoveScore(ctx, entry.ID)
	}
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, scoresPath) // a second tap
	}
	if err != nil {
		return err
	}
	subject := fmt.Sprintf("%s, %s, %d", view.GameName(ctx, entry.Game), view.ScoreName(ctx, entry), entry.Total)
	return h.done(c, "desk.did.remove_score", subject, scoresPath)
}
