package simulator

import (
	"math"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/dice/notation"
	"parlour/models/dice/odds"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/dice/simulator"
	"parlour/views/ui"
)

func (h handlers) oddsOf(expression *notation.Expression) *view.Odds {
	o := &view.Odds{Expression: expression}
	h.deps.Searches.Briefly(func() { o.Odds = odds.Of(expression) })
	o.N = int(math.Round(o.Mean))
	if expression.HasPaydirt() {
		o.Defense = odds.Defense()
	}
	return o
}

func (h handlers) showOdds(c echo.Context) error {
	form := ui.Form{Typed: c.QueryParams()}
	if !form.Typed.Has("q") {
		return web.Show(c, view.OddsPage(nil, form, nil))
	}
	expression, err := parse("q", c.QueryParam("q"))
	if err != nil {
		return web.Respond(c, err, web.Page("", func(form ui.Form) templ.Component { return view.OddsPage(nil, form, faultOf(err)) }))
	}
	o := h.oddsOf(expression)
	o.N, err = typed.OptionalNumber(c.QueryParam("n"), -notation.MaxResult, notation.MaxResult, o.N)
	return web.Respond(c, refusal.InField("n", err), func(form ui.Form) (web.Screen, error) {
		form.Typed = c.QueryParams()
		screen := web.Screen{Page: view.OddsPage(o, form, nil)}
		if form.Typed.Has("n") && len(o.Distribution) > 0 {
			screen.Fragment = view.Chances(*o, form)
		}
		return screen, nil
	})
}
