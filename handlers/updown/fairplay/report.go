package fairplay

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/updown"
	"parlour/models/updown/fairplay"
	view "parlour/views/updown/fairplay"
)

var errNobody = refusal.New("fair.report.nobody")

type reportStore interface {
	Table(ctx context.Context, id string) (*updown.Table, error)
	FinishedGame(ctx context.Context, id string) (*updown.Game, error)
	Report(ctx context.Context, reporter, player string, reason fairplay.Reason, now time.Time) error
}

// company finds the others at the request's table and in its game, if the asker is among them.
// It returns their ids by the tags that stand for them in the form.
func (h *Handlers) company(c echo.Context) (view.Report, map[string]string, error) {
	ctx, asker := c.Request().Context(), web.Player(c)
	form := view.Report{Table: idIn(c, "table"), Game: idIn(c, "game")}
	var present []updown.Player
	var lives []updown.Life
	games := []string{form.Game}
	table, err := h.Store.Table(ctx, form.Table)
	switch {
	case err == nil:
		present, lives, games = table.Players(), table.Game.Lives, append(games, table.LastGame)
		if form.Game == "" {
			form.Game = table.Game.ID // so that the form still works when the table has moved on or closed
		}
	case errors.Is(err, refusal.ErrNotFound):
		form.Table = ""
	default:
		return form, nil, err
	}
	for _, id := range games {
		if game, err := h.Store.FinishedGame(ctx, id); err == nil {
			lives = slices.Concat(lives, game.Lives)
		} else if !errors.Is(err, refusal.ErrNotFound) {
			return form, nil, err
		}
	}
	for _, life := range lives {
		present = append(present, life.Player)
	}
	if !slices.ContainsFunc(present, func(p updown.Player) bool { return p.ID == asker }) {
		return form, nil, nil
	}
	ids := map[string]string{}
	for _, other := range present {
		if tag := saved.DerivedID("report", asker, other.ID); other.ID != asker && ids[tag] == "" {
			ids[tag], form.Others = other.ID, append(form.Others, view.Other{Tag: tag, Nickname: other.Nickname})
		}
	}
	return form, ids, nil
}

func (h *Handlers) showReport(c echo.Context) error {
	form, _, err := h.company(c)
	if err != nil {
		return err
	}
	form.Sent = c.QueryParam("sent") != ""
	return web.Show(c, view.ReportPage(form))
}

func (h *Handlers) report(c echo.Context) error {
	form, ids, err := h.company(c)
	if err != nil {
		return err
	}
	refused, err := web.Split(h.file(c, ids[c.FormValue("who")]))
	if err != nil {
		return err
	}
	form.Form = web.Refused(c, refused)
	return web.Answer(c, web.Screen{Address: form.SentAddress(), Page: view.ReportPage(form)}, refused)
}

func (h *Handlers) file(c echo.Context, player string) error {
	if player == "" {
		return errNobody
	}
	reason, err := fairplay.ParseReason(c.FormValue("reason"))
	if err != nil {
		return err
	}
	if err = h.Store.Report(c.Request().Context(), web.Player(c), player, reason, h.Now()); errors.Is(err, refusal.ErrNotFound) {
		return errNobody
	}
	return err
}
