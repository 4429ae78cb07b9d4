package classroom

import (
	"errors"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/web"
	"parlour/models/classroom"
	view "parlour/views/classroom"
	"parlour/views/ui"
)

// sitting is a pupil at one task.
type sitting struct {
	*view.Visit
	task int
	kind room.TaskKind
}

// seated sends whoever has no task to do to the assignment's own page, never out of it.
func (h *handlers) seated(handle func(echo.Context, sitting) error) echo.HandlerFunc {
	return h.entered(func(c echo.Context, v *view.Visit) error {
		number, _ := strconv.Atoi(c.Param("task")) // anything else is 0
		if v.Pupil.ID == "" || v.Closed || number < 1 || number > len(v.Tasks) {
			return web.Redirect(c, view.Join(v.Code))
		}
		kind, err := h.kind(v.Tasks[number-1].Kind)
		if err != nil {
			return err
		}
		return handle(c, sitting{v, number - 1, kind})
	})
}

func (h *handlers) show(c echo.Context, s sitting) error { return web.Respond(c, nil, drawTask(c, s)) }

func (h *handlers) picture(c echo.Context, s sitting) error {
	if kind, has := s.kind.(room.Illustrated); has {
		return kind.Picture(c, s.Seat(s.task), c.Param("action"))
	}
	return web.Redirect(c, s.Seat(s.task).Address)
}

func (h *handlers) act(c echo.Context, s sitting) error {
	seat := s.Seat(s.task)
	if version := c.FormValue("version"); seat.Over() || version != "" && version != strconv.Itoa(seat.Version) {
		return web.Respond(c, nil, drawTask(c, s))
	}
	step, err := s.kind.Act(c, seat, c.Param("action"))
	if err == nil && step.Hint && !s.Hints {
		err = classroom.ErrNoHints
	}
	if err != nil || step.State == seat.State {
		return web.Respond(c, err, drawTask(c, s))
	}
	s.Pupil.Record(s.task, step, h.Now())
	err = h.Store.SavePupil(c.Request().Context(), s.ID, s.Pupil)
	if errors.Is(err, classroom.ErrStale) {
		return h.seated(h.act)(c) // the version then tells a double tap from an answer to another task
	} else if err != nil {
		return err
	}
	h.Streams.Publish(topic(s.ID))
	return web.Respond(c, nil, drawTask(c, s))
}

func drawTask(c echo.Context, s sitting) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		seat := s.Seat(s.task)
		seat.Form = form
		fragment, err := s.kind.Show(c, seat)
		page := view.TaskPage(s.Visit, s.task, s.kind.Offer(c.Request().Context()), fragment)
		return web.Screen{Address: seat.Address, Page: page, Fragment: fragment}, err
	}
}
