package updown

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/shuffle"
	"parlour/views/ui"
	view "parlour/views/updown"
)

func (h *Handlers) replay(c echo.Context) error {
	game, err := h.store.FinishedGame(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return web.Show(c, view.ReplayPage(game, web.Player(c)))
}

func verify(c echo.Context) error {
	form := ui.Form{Typed: c.QueryParams()}
	if !form.Typed.Has("seed") {
		return web.Show(c, view.VerifyPage(form, nil))
	}
	recipe, err := shuffle.ParseRecipe(c.QueryParam("seed"), c.QueryParam("entropy"))
	if form.Refusal = refusal.From(err); form.Refusal != nil {
		return web.Answer(c, web.Screen{Page: view.VerifyPage(form, nil)}, form.Refusal)
	}
	return web.Show(c, view.VerifyPage(form, &recipe))
}
