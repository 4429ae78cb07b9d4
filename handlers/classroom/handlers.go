// Package classroom serves assignments to teachers and pupils. It knows games only as task.Kind.
package classroom

import (
	"context"
	"fmt"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"parlour/handlers/room"
	"parlour/handlers/web"
	"parlour/models/classroom"
	view "parlour/views/classroom"
	"parlour/views/tasks"
	"parlour/views/ui"
)

// Store keeps drafts, assignments and pupils.
type Store interface {
	ClassDraft(ctx context.Context, teacher string) (classroom.Draft, error)
	SaveClassDraft(ctx context.Context, teacher string, draft classroom.Draft) error
	CreateAssignment(ctx context.Context, a classroom.Assignment, version int) error
	Assignment(ctx context.Context, id string, now time.Time) (classroom.Assignment, error)
	AssignmentByCode(ctx context.Context, code string, now time.Time) (classroom.Assignment, error)
	Assignments(ctx context.Context, teacher string, now time.Time) ([]classroom.Assignment, error)
	CloseAssignment(ctx context.Context, id string, closed bool) error
	DeleteAssignment(ctx context.Context, id string) error
	AdmitPupil(ctx context.Context, assignment, id string, admit func(classroom.Assignment, []string) (classroom.Pupil, error)) error
	Pupil(ctx context.Context, assignment, id string) (classroom.Pupil, error)
	Pupils(ctx context.Context, assignment string) ([]classroom.Pupil, error)
	SavePupil(ctx context.Context, assignment string, pupil classroom.Pupil) error
	RemovePupil(ctx context.Context, assignment, name string) error
}

// Deps is what the classroom is made of.
type Deps struct {
	Store   Store
	Streams *web.Streams
	Now     func() time.Time
	Kinds   []room.TaskKind
}

type handlers struct {
	Deps
	pinGuesses *middleware.RateLimiterMemoryStore
}

// Register adds the routes. Nothing under /join knows an assignment's id, which is the key to its results.
func Register(e *echo.Echo, deps Deps) {
	h := &handlers{deps, middleware.NewRateLimiterMemoryStoreWithConfig(
		middleware.RateLimiterMemoryStoreConfig{Rate: 1.0 / 60, Burst: pinGuesses, ExpiresIn: time.Hour},
	)}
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
