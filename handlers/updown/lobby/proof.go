package lobby

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/shuffle"
	"parlour/models/updown"
	"parlour/views/ui"
	view "parlour/views/updown"
)

func (h *handlers) replay(c echo.Context) error {
	var game updown.Game
	if err := h.tables.Result(c.Request().Context(), web.ID(c), &game); err != nil {
		return err
	}
	return web.Show(c, view.ReplayPage(&game, web.Player(c), c.QueryParam("table")))
}

func verify(c echo.Context) error {
	if !c.QueryParams().Has("seed") {
		return web.Show(c, view.VerifyPage(ui.Form{Typed: c.QueryParams()}, nil))
	}
	recipe, err := shuffle.ParseRecipe(c.QueryParam("seed"), c.QueryParam("entropy"))
	return web.Respond(c, err, web.Page("", func(form ui.Form) templ.Component {
		if form.Refusal != nil {
			return view.VerifyPage(form, nil)
		}
		return view.VerifyPage(ui.Form{Typed: c.QueryParams()}, &recipe)
	}))
}
