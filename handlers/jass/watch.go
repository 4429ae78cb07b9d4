package jass

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/models/live"
	view "parlour/views/jass"
	"parlour/views/ui"
)

// Whoever has a slate's id may look at it by the routes in this file. Only its owner can write.

func (h *handlers) watch(c echo.Context) error {
	slate, err := h.slates.Any(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	return web.Show(c, view.WatchPage(h.game(slate)))
}

func (h *handlers) events(c echo.Context) error {
	id := c.Param("id")
	return h.deps.Streams.Serve(c, sse.Feed{Topic: solo.Topic(id), Next: func(change *live.Change) (sse.Event, error) {
		game, err := live.Once(change, "slate", func() (view.Game, error) {
			slate, err := h.slates.Any(c.Request().Context(), id)
			if err != nil {
				return view.Game{}, err
			}
			return h.game(slate), nil
		})
		return sse.Event{Content: sse.Shared(change, "board", ui.Update("board", view.WatchedBoard(game)))}, err
	}})
}

func (h *handlers) replay(c echo.Context) error {
	slate, err := h.slates.Any(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	from, _ := strconv.Atoi(c.QueryParam("from")) // anything else is the beginning
	return web.Show(c, view.ReplayPage(h.game(slate), min(max(from, 0), max(len(slate.State.Rounds)-1, 0)), slate.Document.Owner == web.Player(c)))
}

func (h *handlers) picture(c echo.Context) error {
	slate, err := h.slates.Any(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "image/svg+xml")
	header.Set(echo.HeaderContentDisposition, `attachment; filename="jass.svg"`)
	return web.Show(c, view.Picture(h.game(slate)))
}
