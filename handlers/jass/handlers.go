// Package jass serves the Jass slate.
package jass

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/models/jass"
	view "parlour/views/jass"
)

type handlers struct {
	deps   solo.Deps
	slates *solo.Games[jass.Slate, jass.Move]
}

// Register adds the room's routes.
func Register(e *echo.Echo, deps solo.Deps) {
	h := &handlers{deps: deps, slates: solo.New(deps, jass.Game)}
	e.GET("/jass", h.latest)
	e.POST("/jass", h.create)
	e.GET("/jass/:id", h.show)
	e.POST("/jass/:id/entries", h.move(jass.Write))
	e.POST("/jass/:id/undo", h.move(jass.Undo))
	e.POST("/jass/:id/reset", h.move(jass.Reset))
	e.POST("/jass/:id/flip", h.move(jass.Flip))
	e.POST("/jass/:id/settings", h.move(jass.Configure))
	e.POST("/jass/:id/out", h.move(jass.FirstOut))
	e.POST("/jass/:id/berg", h.move(jass.FirstAtBerg))
	e.GET("/jass/:id/rounds/:round", h.showRound)
	e.POST("/jass/:id/rounds/:round", h.correct)
	e.POST("/jass/:id/rounds/:round/remove", h.move(jass.Remove))
	e.GET("/jass/:id/replay", h.replay)
	e.GET("/jass/:id/slate.svg", h.picture)
	if !deps.Offline {
		e.GET("/jass/:id/watch", h.watch)
		e.GET("/jass/:id/events", h.events)
	}
}

func (h *handlers) game(slate solo.Loaded[jass.Slate]) view.Game {
	return view.Game{
		Slate: slate.State, Standing: slate.State.Standing(),
		ID: slate.ID, Version: slate.Version, Offline: h.deps.Offline,
	}
}
