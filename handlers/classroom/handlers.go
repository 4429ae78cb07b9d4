// Package classroom serves assignments to teachers and pupils. It knows games only as task.Kind.
package classroom

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/sse"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/classroom"
	"parlour/models/store/classroomstore"
	view "parlour/views/classroom"
	"parlour/views/tasks"
	"parlour/views/ui"
)

// Deps is what the classroom is made of.
type Deps struct {
	Store      *classroomstore.Store
	WrongCodes *web.RateLimit // by address
	Tables     *tables.Engine // whose codes are typed into the same box
	Streams    *sse.Streams
	Now        func() time.Time
	Kinds      []room.TaskKind
}

type handlers struct {
	Deps
	pinGuesses *web.RateLimit
}

// Uploads are the routes that take a list as a file, with their limits.
var Uploads = map[string]int64{"/classroom": 2 << 20}

// Register adds the routes. Nothing under /join knows an assignment's id, which is the key to its results.
func Register(e *echo.Echo, deps Deps) {
	h := &handlers{deps, &web.RateLimit{PerSecond: 1.0 / 60, Burst: pinGuesses, Now: deps.Now}}
	e.GET("/classroom", h.front)
	e.POST("/classroom", h.build)
	e.GET("/classroom/:id", h.taught(h.results))
	e.GET("/classroom/:id/events", h.events)
	e.GET("/classroom/:id/results.csv", h.taught(h.csv))
	e.GET("/classroom/:id/worksheet", h.taught(h.worksheet))
	e.GET("/classroom/:id/pupil", h.taught(h.pupil))
	e.POST("/classroom/:id/remove", h.taught(h.removePupil))
	e.POST("/classroom/:id/close", h.taught(h.setClosed(true)))
	e.POST("/classroom/:id/open", h.taught(h.setClosed(false)))
	e.POST("/classroom/:id/copy", h.taught(h.copy))
	e.POST("/classroom/:id/delete", h.taught(h.delete))

	e.GET("/join", h.askCode)
	e.GET("/join/:code", h.entered(h.overview))
	e.GET("/join/:code/projector", h.entered(h.projector))
	e.POST("/join/:code/start", h.entered(h.start))
	e.POST("/join/:code/return", h.entered(h.comeBack))
	e.POST("/join/:code/leave", h.entered(h.leave))
	e.GET("/join/:code/:task", h.seated(h.show))
	e.GET("/join/:code/:task/:action", h.seated(h.picture))
	e.POST("/join/:code/:task/:action", h.seated(h.act))
}

func (h *handlers) kind(name string) (room.TaskKind, error) {
	for _, kind := range h.Kinds {
		if kind.Name() == name {
			return kind, nil
		}
	}
	return nil, fmt.Errorf("no kind of task is called %q", name)
}

func (h *handlers) offers(ctx context.Context) view.Offers {
	offers := make(view.Offers, len(h.Kinds))
	for i, kind := range h.Kinds {
		offers[i] = view.Offered{Name: kind.Name(), Offer: kind.Offer(ctx)}
	}
	return offers
}

func (h *handlers) describe(ctx context.Context, t classroom.Task) (tasks.Card, error) {
	kind, err := h.kind(t.Kind)
	if err != nil {
		return tasks.Card{}, err
	}
	return kind.Describe(ctx, t.Spec)
}

func (h *handlers) cards(ctx context.Context, tasks []classroom.Task) (cards []view.Card, err error) {
	cards = make([]view.Card, len(tasks))
	for i := 0; i < len(tasks) && err == nil; i++ {
		cards[i].Kind = tasks[i].Kind
		cards[i].Card, err = h.describe(ctx, tasks[i])
	}
	return cards, err
}

// use keeps an assignment's pupils for another school year. Reading goes on if that cannot be stored.
func (h *handlers) use(ctx context.Context, a *classroom.Assignment) {
	expires, later := a.Use(h.Now())
	if !later {
		return
	}
	a.Expires = expires
	if err := h.Store.KeepAssignment(ctx, *a, h.Now()); err != nil {
		slog.Warn("the use of an assignment could not be noted", "error", err)
	}
}

// speak words this answer in an assignment's language, and leaves the browser's own choice alone.
func speak(c echo.Context, code string) {
	visit := ui.VisitOf(c.Request().Context())
	for _, language := range visit.Languages {
		if language.Code == code {
			visit.Language = language
		}
	}
}

func topic(id string) string { return "classroom/" + id }
