package jass

import (
	"errors"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/jass"
	"parlour/models/refusal"
	"parlour/models/saved"
	view "parlour/views/jass"
	"parlour/views/ui"
)

func (h *handlers) showRound(c echo.Context) error {
	slate, err := h.slates.Own(c)
	if err != nil {
		return err
	}
	if !slate.State.Has(roundNumber(c)) {
		return refusal.ErrNotFound
	}
	return web.Show(c, view.CorrectionPage(h.game(slate), roundNumber(c)))
}

func (h *handlers) correct(c echo.Context) error {
	slate, err := h.play(c, jass.Correct)
	// After a change elsewhere this number may be another round's, so the form is not offered again.
	if err == nil || errors.Is(err, saved.ErrStale) || !slate.State.Has(roundNumber(c)) {
		return web.Respond(c, err, h.draw(slate))
	}
	return web.Respond(c, err, web.Page("", func(form ui.Form) templ.Component {
		game := h.game(slate)
		game.Form = form
		return view.CorrectionPage(game, roundNumber(c))
	}))
}
