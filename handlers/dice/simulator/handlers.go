// Package simulator serves the dice simulator.
package simulator

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/dice/games"
	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/dice/notation"
	"parlour/models/dice/simulator"
	"parlour/models/refusal"
	"parlour/models/saved"
	view "parlour/views/dice/simulator"
)

// Kinds are the rules of the documents that these pages save.
var Kinds = []saved.Kind{simulator.Rules}

type handlers struct {
	deps    solo.Deps
	journal *solo.Journal[*simulator.State, simulator.Event]
}

// Register adds the routes.
func Register(e *echo.Echo, deps solo.Deps) {
	h := handlers{deps: deps, journal: solo.NewJournal(deps, simulator.Rules)}
	e.GET(view.Address, h.show)
	e.GET(view.Address+"/odds", h.showOdds)
	e.POST(view.Address+"/rolls", h.record(h.roll))
	e.POST(view.Address+"/rerolls", h.record(h.reroll))
	e.POST(view.Address+"/slots", h.record(save))
	e.POST(view.Address+"/slots/clear", h.record(emptySlot))
	// Notices about syncing link to a document's own address.
	e.GET("/"+simulator.Rules.Kind+"/:id", func(c echo.Context) error { return web.Redirect(c, view.Address) })
}

func (h handlers) show(c echo.Context) error {
	state, err := h.journal.Read(c)
	return h.answer(c, state, err)
}

// record makes a handler that adds the event which read finds in the form.
func (h handlers) record(read func(echo.Context, *simulator.State) (simulator.Event, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		state, err := h.journal.Read(c)
		id := solo.MoveID(c)
		if err != nil || state.Has(id) {
			return h.answer(c, state, err)
		}
		event, err := read(c, state)
		if err == nil {
			event.ID = id
			state, err = h.journal.Add(c, event)
		}
		return h.answer(c, state, err)
	}
}

// current refuses a form from before the last roll, such as the second of a double tap.
func current(c echo.Context, state *simulator.State) error {
	if version := strings.TrimSpace(c.FormValue("version")); version != "" && version != strconv.Itoa(state.Version) {
		return saved.ErrStale
	}
	return nil
}

// fieldError is a refused expression, blamed on its field.
type fieldError struct {
	error
	fault *notation.Fault
}

func (f fieldError) Unwrap() error { return f.error }

func parse(field, text string) (*notation.Expression, error) {
	expression, err := notation.Parse(text)
	if err != nil {
		fault, _ := errors.AsType[*notation.Fault](err)
		return nil, fieldError{refusal.InField(field, err), fault}
	}
	return expression, nil
}

func faultOf(err error) *notation.Fault {
	refused, _ := errors.AsType[fieldError](err)
	return refused.fault
}

func (h handlers) answer(c echo.Context, state *simulator.State, outcome error) error {
	refused, err := web.Split(outcome)
	if err != nil {
		return err
	}
	if c.Request().Method == http.MethodPost && refused == nil && !web.Partial(c) {
		return web.Redirect(c, view.Address) // before the odds are computed for nothing
	}
	screen := view.Screen{State: state, Form: web.Refused(c, refused), Fault: faultOf(outcome)}
	if len(state.Rolls) > 0 {
		screen.Odds = h.oddsOf(state.Rolls[0].Expression)
		screen.Odds.N = state.Rolls[0].Result().Total
		screen.Odds.Rolled = []int{screen.Odds.N}
	}
	screen.Own = state.Counts
	if err := games.CountFaces(c, h.deps, &screen.Own); err != nil {
		return err
	}
	if h.deps.Faces != nil {
		counts, err := h.deps.Faces.FaceCounts(c.Request().Context())
		if err != nil {
			return err
		}
		screen.AllTime = &counts
	}
	return web.Answer(c, web.Screen{Address: view.Address, Page: view.Page(screen), Fragment: view.Simulator(screen)}, refused)
}
