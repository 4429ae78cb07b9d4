package admin

import (
	"errors"
	"fmt"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/leaderboard"
	"parlour/models/refusal"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const scoresPath = "/admin/scores"

func (h *handlers) scoreRoutes(g *echo.Group) {
	g.GET("", h.scores)
	g.POST("/:id/remove", h.removeScore)
}

func (h *handlers) scores(c echo.Context) error {
	var boards []view.Board
	for _, kind := range h.Kinds {
		if !kind.IsRanked() {
			continue
		}
		top, err := h.Scores.TopScores(c.Request().Context(), kind.Name(), leaderboard.Size)
		if err != nil {
			return err
		}
		if len(top) > 0 {
			boards = append(boards, view.Board{Game: kind.Name(), Top: top})
		}
	}
	return Show(c, view.Scores(boards))
}

func (h *handlers) removeScore(c echo.Context) error {
	ctx := c.Request().Context()
	entry, err := h.Scores.Score(ctx, web.ID(c))
	if err == nil {
		err = h.Scores.RemoveScore(ctx, entry.ID)
	}
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, scoresPath) // a second tap
	}
	if err != nil {
		return err
	}
	subject := fmt.Sprintf("%s, %s, %d", ui.KindName(ctx, entry.Game), ui.EntryName(ctx, entry), entry.Score)
	return Done(c, "admin.did.remove_score", subject, scoresPath)
}
