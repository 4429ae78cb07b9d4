// Package cotuong serves the Cờ tướng room. A game on one device is a saved
// document and a game by link is a row on the server; both live at the same addresses.
package cotuong

import (
	"context"
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/models/cotuong"
	"parlour/models/refusal"
)

// Matches keeps the games by link. The server's store does; a device's does not.
type Matches interface {
	CreateMatch(ctx context.Context, match *cotuong.Match, now time.Time) error
	Match(ctx context.Context, id string) (*cotuong.Match, error)
	Matches(ctx context.Context, player string, limit int) ([]*cotuong.Match, error)
	ChangeMatch(ctx context.Context, id string, now time.Time, change func(*cotuong.Match) error) (*cotuong.Match, error)
}

const (
	gameRoute  = "/cotuong/games/:id"
	movesRoute = gameRoute + "/moves"
)

type handlers struct {
	deps    solo.Deps
	games   *solo.Games[cotuong.Solo, cotuong.Action]
	matches Matches // nil in the offline pack
}

// Register adds the room's routes.
func Register(e *echo.Echo, deps solo.Deps) {
	h := &handlers{deps: deps, games: solo.New(deps, cotuong.Saved)}
	h.matches, _ = deps.Store.(Matches)
	e.GET("/cotuong", h.menu)
	e.GET("/cotuong/games", h.menu)
	e.POST("/cotuong/games", h.create)

	e.GET(gameRoute, h.show)
	e.GET(gameRoute+"/record", h.record)
	e.GET(gameRoute+"/review", h.review)
	e.POST(movesRoute, h.either(h.move, h.moveInMatch))
	e.POST(gameRoute+"/reply", h.reply)
	e.POST(gameRoute+"/undo", h.either(h.act(cotuong.Undo), h.change((*cotuong.Match).AskTakeback)))
	e.POST(gameRoute+"/redo", h.act(cotuong.Redo))
	e.POST(gameRoute+"/resign", h.either(h.act(cotuong.Resign), h.change((*cotuong.Match).Resign)))
	e.POST(gameRoute+"/rematch", h.either(h.again, h.rematch))
	e.POST(gameRoute+"/flip", h.either(h.configure(flipped), h.configureSeat(flipped)))
	e.POST(gameRoute+"/settings", h.either(h.configure(chosen), h.configureSeat(chosen)))
	if h.matches != nil {
		e.POST(gameRoute+"/join", h.join)
		e.POST(gameRoute+"/takeback", h.answerTakeback)
		e.GET(gameRoute+"/events", h.events)
	}
}

// either tries the game as a document, and then as a game by link.
func (h *handlers) either(alone, byLink echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		err := alone(c)
		if h.matches != nil && errors.Is(err, refusal.ErrNotFound) {
			return byLink(c)
		}
		return err
	}
}
