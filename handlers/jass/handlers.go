// Package jass serves the Jass slate.
package jass

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/solo"
	"parlour/models/jass"
	"parlour/models/saved"
	view "parlour/views/jass"
)

type handlers struct {
	deps   solo.Deps
	slates *solo.Games[jass.Slate, jass.Move]
}

// Room makes the room.
func Room(deps room.Deps) room.Room {
	h := &handlers{deps: deps.Solo, slates: solo.New(deps.Solo, jass.Game)}
	return room.Room{Name: "jass", Routes: h.register, Card: view.HomeCard(), Saved: []saved.Kind{jass.Game}, Offline: []string{"/jass"}}
}

func (h *handlers) register(e *echo.Echo) {
	e.GET("/jass", h.latest)
	e.POST("/jass", h.create)
	e.GET("/jass/:id", h.show)
	e.POST("/jass/:id/entries", h.move(jass.Write))
	e.GET("/jass/:id/preview", h.preview)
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
	if !h.deps.Offline {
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
