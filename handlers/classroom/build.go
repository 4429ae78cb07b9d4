package classroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	chance "math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/locales"
	"parlour/models/classroom"
	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/classroom"
	"parlour/views/ui"
)

func (h *handlers) front(c echo.Context) error { return h.showBuilder(c, &view.Builder{}, nil) }

// build takes the whole form with every button, so that nothing typed is lost on the way.
func (h *handlers) build(c echo.Context) error {
	ctx := c.Request().Context()
	teacher, _, err := web.EnsurePlayer(c)
	if err != nil {
		return err
	}
	draft, err := h.draft(c)
	if err != nil {
		return err
	}
	page := &view.Builder{}
	if version := c.FormValue("version"); version != "" && version != strconv.Itoa(draft.Version) {
		return h.showBuilder(c, page, classroom.ErrStale)
	}
	if err := readSettings(c, &draft.Plan); err != nil {
		return h.showBuilder(c, page, err)
	}
	problem := h.change(c, &draft.Plan, page)
	if problem != nil && refusal.From(problem) == nil {
		return problem
	}
	assigning := c.FormValue("do") == "assign" && problem == nil
	if assigning && len(page.Notes) > 0 {
		problem = errNotes // once handed out, a misread line could not be mended
	} else if assigning {
		id, err := h.assign(ctx, teacher, draft)
		if err == nil {
			return web.Redirect(c, view.Results(id))
		}
		problem = err
	}
	return h.showBuilder(c, page, cmp.Or(h.Store.SaveClassDraft(ctx, teacher, draft), problem))
}

func (h *handlers) draft(c echo.Context) (classroom.Draft, error) {
	draft, err := h.Store.ClassDraft(c.Request().Context(), web.Player(c))
	if draft.Version == 0 {
		draft.Language, draft.Hints = ui.VisitOf(c.Request().Context()).Language.Code, true
	}
	return draft, err
}

// readSettings leaves alone what the form does not name.
func readSettings(c echo.Context, plan *classroom.Plan) (err error) {
	form, _ := c.FormParams() // the router has read them
	if form.Has("title") {
		if plan.Title, err = classroom.ReadTitle(form.Get("title")); err != nil {
			return refusal.InField("title", err)
		}
	}
	if form.Has("names") {
		if plan.Names, err = classroom.ReadNames(form.Get("names")); err != nil {
			return refusal.InField("names", err)
		}
	}
	if form.Has("hints") {
		plan.Hints = slices.ContainsFunc(form["hints"], typed.Yes)
	}
	if code := form.Get("language"); form.Has("language") {
		plan.Language = ""
		if slices.ContainsFunc(ui.VisitOf(c.Request().Context()).Languages, func(l *locales.Language) bool { return l.Code == code }) {
			plan.Language = code
		}
	}
	return nil
}

// change does what the button asks. Whichever it is, a list that was pasted or chosen goes in first.
func (h *handlers) change(c echo.Context, plan *classroom.Plan, page *view.Builder) error {
	if err := h.addList(c, plan, page); err != nil {
		return refusal.InField("list", err)
	}
	verb, object, _ := strings.Cut(c.FormValue("do"), ":")
	at, _ := strconv.Atoi(object) // anything else is 0, and tasks count from 1
	switch verb {
	case "add":
		return refusal.InField("count-"+object, h.draw(c, plan, object))
	case "take":
		_, err := h.addText(c.Request().Context(), plan, c.FormValue("fen"))
		return err
	case "remove":
		plan.Remove(at - 1)
	case "up":
		plan.Swap(at - 2)
	case "down":
		plan.Swap(at - 1)
	case "clear":
		plan.Tasks = nil
	}
	return nil
}

func (h *handlers) draw(c echo.Context, plan *classroom.Plan, name string) error {
	kind, err := h.kind(name)
	if err != nil {
		return echo.ErrBadRequest
	}
	wanted, err := typed.OptionalNumber(c.FormValue("count-"+name), 1, classroom.MaxTasks, 1)
	if err != nil {
		return err
	}
	added := 0
	for spec := range kind.Draw(c.FormValue("set-"+name), chance.New(chance.NewPCG(chance.Uint64(), chance.Uint64()))) {
		if err := plan.Add(classroom.Task{Kind: name, Spec: spec}); errors.Is(err, classroom.ErrTasks) {
			return err
		} else if err == nil {
			added++
		}
		if added == wanted {
			break
		}
	}
	if added == 0 {
		return refusal.New("classroom.refuse.drained")
	}
	return nil
}

func (h *handlers) assign(ctx context.Context, teacher string, draft classroom.Draft) (string, error) {
	for {
		var random [classroom.CodeLength]uint32
		_ = binary.Read(rand.Reader, binary.BigEndian, &random) // crypto/rand does not fail
		a, err := classroom.Assign(draft.Plan, ids.New(), teacher, random, h.Now())
		if err == nil {
			err = h.Store.CreateAssignment(ctx, a, draft.Version)
		}
		if !errors.Is(err, classroom.ErrCodeInUse) {
			return a.ID, err
		}
	}
}

// showBuilder shows the stored draft, with the refusal if problem is one.
func (h *handlers) showBuilder(c echo.Context, page *view.Builder, problem error) (err error) {
	ctx, refused, stale := c.Request().Context(), refusal.From(problem), errors.Is(problem, classroom.ErrStale)
	if problem != nil && refused == nil && !stale {
		return problem
	}
	if page.Draft, err = h.draft(c); err != nil {
		return err
	}
	if page.Cards, err = h.cards(ctx, page.Tasks); err != nil {
		return err
	}
	if page.Assignments, err = h.Store.Assignments(ctx, web.Player(c), h.Now()); err != nil {
		return err
	}
	if err = h.propose(c, page); err != nil {
		return err
	}
	page.Offers, page.Form.Refusal = h.offers(ctx), refused
	if c.Request().Method == http.MethodPost {
		page.Form.Typed, _ = c.FormParams() // the router has read them
	}
	if refused == nil && len(page.Notes) > 0 && !web.Partial(c) {
		return web.Show(c, view.BuilderPage(page)) // a redirect would lose the notes
	}
	return web.Answer(c, web.Screen{Address: "/classroom", Page: view.BuilderPage(page), Fragment: view.Build(page)}, refused)
}

// propose shows the position that a link brings, since merely looking must store nothing.
func (h *handlers) propose(c echo.Context, page *view.Builder) error {
	ctx, text := c.Request().Context(), c.FormValue("fen")
	if text == "" {
		return nil
	}
	task, _, err := h.read(ctx, text)
	if err == nil && !slices.Contains(page.Tasks, task) {
		page.Proposed = &view.Card{Kind: task.Kind}
		if page.Proposed.Card, err = h.describe(ctx, task); err != nil {
			page.Proposed = nil
		}
	}
	page.ProposedText = text
	page.Unfit, err = web.Split(err)
	return err
}
