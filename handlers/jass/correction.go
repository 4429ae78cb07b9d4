package jass

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/jass"
	"parlour/models/refusal"
	"parlour/models/saved"
	view "parlour/views/jass"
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
	refused := refusal.From(err)
	// After a change elsewhere this number may be another round's, so the form is not offered again.
	if refused == nil || errors.Is(err, saved.ErrStale) || !slate.State.Has(roundNumber(c)) {
		return h.answer(c, slate, err)
	}
	game := h.game(slate)
	game.Form = web.Refused(c, refused)
	return web.Render(c, http.StatusUnprocessableEntity, view.CorrectionPage(game, roundNumber(c)))
}
