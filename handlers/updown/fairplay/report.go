package fairplay

import (
	"errors"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/table"
	"parlour/models/updown"
	"parlour/views/ui"
	view "parlour/views/updown/fairplay"
)

var errNobody = refusal.New("fair.report.nobody")

// company finds the others at the request's table and in its game, if the asker is among them.
// It returns their ids by the tags that stand for them in the form.
func (h *Handlers) company(c echo.Context) (view.Report, map[string]string, error) {
	ctx, asker := c.Request().Context(), web.Player(c)
	form := view.Report{Table: idIn(c, "table"), Game: idIn(c, "game")}
	var present []table.Player
	var lives []updown.Life
	games := []string{form.Game}
	theirs, err := h.Tables.Load(ctx, form.Table)
	switch {
	case err == nil:
		present, lives, games = theirs.Players(), theirs.Game.Lives, append(games, theirs.LastGame)
		if form.Game == "" {
			form.Game = theirs.Game.ID // so that the form still works when the table has moved on or closed
		}
	case errors.Is(err, refusal.ErrNotFound):
		form.Table = ""
	default:
		return form, nil, err
	}
	for _, id := range games {
		var game updown.Game
		if err := h.Tables.Result(ctx, id, &game); err == nil {
			lives = slices.Concat(lives, game.Lives)
		} else if !errors.Is(err, refusal.ErrNotFound) {
			return form, nil, err
		}
	}
	for _, life := range lives {
		present = append(present, life.Player)
	}
	if !slices.ContainsFunc(present, func(p table.Player) bool { return p.ID == asker }) {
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
	return web.Respond(c, h.file(c, ids[c.FormValue("who")]), web.Page(form.SentAddress(), func(typed ui.Form) templ.Component {
		form.Form = typed
		return view.ReportPage(form)
	}))
}

func (h *Handlers) file(c echo.Context, player string) error {
	if player == "" {
		return errNobody
	}
	reason, err := account.ParseReason(c.FormValue("reason"))
	if err != nil {
		return err
	}
	if err = h.Store.Report(c.Request().Context(), web.Player(c), player, reason, h.Now()); errors.Is(err, refusal.ErrNotFound) {
		return errNobody
	}
	return err
}
