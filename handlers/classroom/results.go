package classroom

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/models/classroom"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/sheet"
	view "parlour/views/classroom"
	"parlour/views/ui"
)

type teacherHandler func(echo.Context, classroom.Assignment) error

// taught lets in whoever has the private link, so that it also works on the teacher's other device.
func (h *handlers) taught(handle teacherHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		id := strings.TrimRightFunc(c.Param("id"), unicode.IsPunct)
		a, err := h.Store.Assignment(c.Request().Context(), id)
		if err != nil {
			return err
		}
		h.use(c.Request().Context(), &a)
		c.Response().Header().Set("X-Robots-Tag", "noindex")
		return handle(c, a)
	}
}

func (h *handlers) class(ctx context.Context, a classroom.Assignment) (class *view.Class, err error) {
	class = &view.Class{Assignment: a}
	if class.Pupils, err = h.Store.Pupils(ctx, a.ID); err != nil {
		return nil, err
	}
	sortPupils(ctx, a, class.Pupils)
	class.Summaries = classroom.Summarise(len(a.Tasks), class.Pupils)
	class.Cards, err = h.cards(ctx, a.Tasks)
	return class, err
}

// sortPupils keeps the order of the teacher's list, and otherwise that of the reader's alphabet.
func sortPupils(ctx context.Context, a classroom.Assignment, pupils []classroom.Pupil) {
	alphabet := collate.New(language.Make(ui.VisitOf(ctx).Language.Code))
	slices.SortFunc(pupils, func(p, q classroom.Pupil) int {
		if len(a.Names) > 0 {
			return slices.Index(a.Names, p.Name) - slices.Index(a.Names, q.Name)
		}
		return alphabet.CompareString(view.Name(ctx, a, p), view.Name(ctx, a, q))
	})
}

func (h *handlers) results(c echo.Context, a classroom.Assignment) error {
	class, err := h.class(c.Request().Context(), a)
	if err != nil {
		return err
	}
	return web.Show(c, view.ResultsPage(class))
}

func (h *handlers) events(c echo.Context) error {
	id, ctx := web.ID(c), c.Request().Context()
	return h.Streams.Serve(c, sse.Feed{Topic: topic(id), Next: func(*live.Change) (sse.Event, error) {
		a, err := h.Store.Assignment(ctx, id)
		if errors.Is(err, refusal.ErrNotFound) {
			return sse.Event{Content: view.Gone(), Last: true}, nil
		} else if err != nil {
			return sse.Event{}, err
		}
		class, err := h.class(ctx, a)
		return sse.Event{Content: view.Update(class)}, err
	}})
}

func (h *handlers) csv(c echo.Context, a classroom.Assignment) error {
	class, err := h.class(c.Request().Context(), a)
	if err != nil {
		return err
	}
	separator := ','
	if c.QueryParam("separator") == "semicolon" {
		separator = ';'
	}
	web.Download(c, "results-"+a.Code+".csv")
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", sheet.CSV(view.Rows(c.Request().Context(), class), separator))
}

func (h *handlers) worksheet(c echo.Context, a classroom.Assignment) error {
	speak(c, a.Language)
	ctx := c.Request().Context()
	cards, err := h.cards(ctx, a.Tasks)
	answers := make([]string, len(cards))
	for i := 0; i < len(cards) && err == nil; i++ {
		answers[i], err = cards[i].Answer()
	}
	if err != nil {
		return err
	}
	return web.Show(c, view.WorksheetPage(a, h.offers(ctx), cards, answers))
}

func (h *handlers) pupil(c echo.Context, a classroom.Assignment) error {
	class, err := h.class(c.Request().Context(), a)
	if err != nil {
		return err
	}
	for _, pupil := range class.Pupils {
		if pupil.Name == c.QueryParam("name") {
			return web.Show(c, view.PupilPage(class, pupil))
		}
	}
	return refusal.ErrNotFound
}

func (h *handlers) removePupil(c echo.Context, a classroom.Assignment) error {
	return h.changed(c, a, view.Results(a.ID), h.Store.RemovePupil(c.Request().Context(), a.ID, c.FormValue("name")))
}

func (h *handlers) setClosed(closed bool) teacherHandler {
	return func(c echo.Context, a classroom.Assignment) error {
		return h.changed(c, a, view.Results(a.ID), h.Store.CloseAssignment(c.Request().Context(), a.ID, closed))
	}
}

func (h *handlers) delete(c echo.Context, a classroom.Assignment) error {
	return h.changed(c, a, "/classroom", h.Store.DeleteAssignment(c.Request().Context(), a.ID))
}

func (h *handlers) changed(c echo.Context, a classroom.Assignment, next string, err error) error {
	if err != nil {
		return err
	}
	h.Streams.Publish(topic(a.ID))
	return web.Redirect(c, next)
}

// copy leads to the builder, where the plan can be changed before it gets a code of its own. It asks before it replaces a draft.
func (h *handlers) copy(c echo.Context, a classroom.Assignment) error {
	teacher, _, err := web.EnsurePlayer(c)
	if err != nil {
		return err
	}
	draft, err := h.draft(c)
	if err != nil {
		return err
	}
	if !draft.Blank() && !reflect.DeepEqual(draft.Plan, a.Plan) && c.FormValue("replace") != strconv.Itoa(draft.Version) {
		return web.Respond(c, errDraft, web.Page("", func(form ui.Form) templ.Component { return view.ReplaceDraftPage(a, draft, form) }))
	}
	draft.Plan = a.Plan
	if err := h.Store.SaveClassDraft(c.Request().Context(), teacher, draft); err != nil && !errors.Is(err, classroom.ErrStale) { // a second tap
		return err
	}
	return web.Redirect(c, "/classroom")
}
