package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/locales"
	"parlour/models/classroom"
	"parlour/models/codes"
	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/typed"
	view "parlour/views/classroom"
	"parlour/views/ui"
)

func (h *handlers) front(c echo.Context) error {
	return web.Respond(c, nil, h.drawBuilder(c, &view.Builder{}))
}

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
		return web.Respond(c, giveBack(c), h.drawBuilder(c, page))
	}
	if err := readSettings(c, &draft.Plan); err != nil {
		return web.Respond(c, err, h.drawBuilder(c, page))
	}
	names, review, badNames := readNames(c, draft.List())
	draft.SetList(names)
	page.Review, page.NamesRead = review, badNames == nil

	problem := h.change(c, &draft.Plan, page)
	if problem != nil && refusal.From(problem) == nil {
		return problem
	}
	if problem = cmp.Or(problem, badNames); c.FormValue("do") == "assign" && problem == nil {
		var id string
		if len(page.Notes) > 0 {
			problem = errNotes // once handed out, a misread line could not be mended
		} else if id, problem = h.assign(c, teacher, draft); problem == nil {
			return web.Redirect(c, view.Results(id))
		}
	}
	if err := h.Store.SaveClassDraft(ctx, teacher, draft); errors.Is(err, classroom.ErrStale) {
		problem, page = giveBack(c), &view.Builder{}
	} else if err != nil {
		problem = err
	}
	return web.Respond(c, problem, h.drawBuilder(c, page))
}

// giveBack refuses a form from before the draft's last change, as from a second tab. What it
// brings stays in its fields, its files too; what it leaves empty must not hide what is stored.
func giveBack(c echo.Context) error {
	form, _ := c.FormParams() // the middleware has read them
	for field, file := range map[string]string{"list": "file", "names": "names_file"} {
		if text, _ := uploaded(c, file); text != "" && !strings.Contains(form.Get(field), text) { // a bad file is named when it is chosen again
			form.Set(field, strings.TrimSpace(form.Get(field)+"\n"+text))
		}
	}
	for _, field := range []string{"title", "names"} {
		if form.Get(field) == "" {
			form.Del(field)
		}
	}
	return errStale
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
	for spec := range kind.Draw(c.FormValue("set-"+name), ids.Chance()) {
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

func (h *handlers) assign(c echo.Context, teacher string, draft classroom.Draft) (id string, err error) {
	if err := web.Reserve(c, assignmentBytes); err != nil {
		return "", err
	}
	for range saved.MaxTries {
		var a classroom.Assignment
		if a, err = classroom.Assign(draft.Plan, ids.New(), teacher, codes.Random(rand.Reader, classroom.CodeLength), h.Now()); err == nil {
			err = h.Store.CreateAssignment(c.Request().Context(), a, draft.Version)
		}
		if id = a.ID; !errors.Is(err, classroom.ErrCodeInUse) {
			break
		}
	}
	return id, err
}

// drawBuilder shows the stored draft.
func (h *handlers) drawBuilder(c echo.Context, page *view.Builder) web.Draw {
	return func(form ui.Form) (_ web.Screen, err error) {
		ctx := c.Request().Context()
		if page.Draft, err = h.draft(c); err != nil {
			return web.Screen{}, err
		}
		if page.Cards, err = h.cards(ctx, page.Tasks); err != nil {
			return web.Screen{}, err
		}
		if page.Assignments, err = h.Store.Assignments(ctx, web.Player(c)); err != nil {
			return web.Screen{}, err
		}
		if page.Offers, page.Form = h.offers(ctx), form; c.Request().Method == http.MethodPost {
			page.Form.Typed, _ = c.FormParams() // the middleware has read them
		}
		screen := web.Screen{Address: "/classroom", Page: view.BuilderPage(page), Fragment: view.Build(page)}
		if len(page.Notes) > 0 {
			screen.Address = "" // a redirect would lose them
		}
		return screen, h.propose(c, page)
	}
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
	if page.Unfit = refusal.From(err); page.Unfit != nil {
		return nil
	}
	return err
}
