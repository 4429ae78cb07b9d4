package admin

import (
	"cmp"
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/fairplay"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const mostCases = 100

type fairPlayStore interface {
	ReviewQueue(ctx context.Context, limit int) ([]fairplay.Entry, error)
	Bans(ctx context.Context, limit int) ([]*fairplay.Ban, error)
	CaseOf(ctx context.Context, player string) (*fairplay.Case, error)
	ClearCase(ctx context.Context, player string, exempt bool) error
	Ban(ctx context.Context, ban fairplay.Ban) (fresh bool, err error)
	DecideAppeal(ctx context.Context, player string, grant bool) error
}

// A verdict stores a decision and returns its action for the log, or "" if that was decided already.
type verdict func(c echo.Context, suspect *fairplay.Case) (action string, err error)

func (h *handlers) fairPlaySection(g *echo.Group) view.Tab {
	g.GET("/fairplay", h.reviewQueue)
	g.GET("/fairplay/:id", h.showCase)
	for action, decide := range map[string]verdict{"clear": h.clearCase, "ban": h.ban, "appeal": h.decideAppeal} {
		g.POST("/fairplay/:id/"+action, h.passing(decide))
		g.GET("/fairplay/:id/"+action, h.showCase)
	}
	return view.Tab{Address: view.FairPlayAddress, Title: "fair.desk.title", Icon: ui.IconShield}
}

func (h *handlers) reviewQueue(c echo.Context) error {
	queue, err := h.Store.ReviewQueue(c.Request().Context(), mostCases)
	if err != nil {
		return err
	}
	bans, err := h.Store.Bans(c.Request().Context(), mostCases)
	if err != nil {
		return err
	}
	return h.show(c, view.ReviewQueue(queue, bans), nil)
}

func (h *handlers) showCase(c echo.Context) error {
	suspect, err := h.Store.CaseOf(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	return h.show(c, view.Case(suspect, ui.Form{}), nil)
}

func (h *handlers) passing(decide verdict) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		suspect, err := h.Store.CaseOf(ctx, idOf(c))
		if err != nil {
			return err
		}
		action, err := decide(c, suspect)
		if refused := refusal.From(err); refused != nil {
			return h.show(c, view.Case(suspect, web.Refused(c, refused)), refused)
		}
		if action != "" {
			web.SessionsOf(c).Changed(suspect.Player)
			err = errors.Join(err, h.record(c, action, ui.Name(ctx, suspect.Nickname)))
		}
		if err != nil {
			return err
		}
		return web.Redirect(c, view.CaseAddress(suspect.Player))
	}
}

func (h *handlers) clearCase(c echo.Context, suspect *fairplay.Case) (string, error) {
	exempt, action := typed.Yes(c.FormValue("exempt")), "fair.did.clear"
	switch {
	case exempt && !suspect.Exempt:
		action = "fair.did.exempt"
	case !exempt && suspect.Exempt:
		action = "fair.did.unexempt"
	case !suspect.Open():
		return "", nil
	}
	if err := h.Store.ClearCase(c.Request().Context(), suspect.Player, exempt); err != nil {
		return "", err
	}
	return action, h.Seats.Bench(c.Request().Context(), suspect.Player, false)
}

func (h *handlers) ban(c echo.Context, suspect *fairplay.Case) (string, error) {
	reason, badReason := fairplay.ParseReason(c.FormValue("reason"))
	note, badNote := fairplay.ParseNote(c.FormValue("note"))
	if err := cmp.Or(badReason, refusal.InField("note", badNote)); err != nil {
		return "", err
	}
	ctx := c.Request().Context()
	fresh, err := h.Store.Ban(ctx, fairplay.Ban{Player: suspect.Player, Nickname: suspect.Nickname, Reason: reason, Note: note, Created: h.Now()})
	if err != nil || !fresh {
		return "", err
	}
	web.SessionsOf(c).Changed(suspect.Player) // first, or they could sit down again
	return "fair.did.ban", h.Seats.Expel(ctx, suspect.Player)
}

func (h *handlers) decideAppeal(c echo.Context, suspect *fairplay.Case) (string, error) {
	action, known := map[string]string{"grant": "fair.did.grant", "refuse": "fair.did.refuse"}[c.FormValue("verdict")]
	if !known {
		return "", echo.ErrBadRequest
	}
	err := h.Store.DecideAppeal(c.Request().Context(), suspect.Player, c.FormValue("verdict") == "grant")
	if errors.Is(err, refusal.ErrNotFound) {
		return "", nil // the page then shows what was decided
	}
	if err != nil {
		return "", err
	}
	return action, nil
}

// Seats takes players from Up and Down's tables.
type Seats interface {
	Expel(ctx context.Context, player string) error
	Bench(ctx context.Context, player string, benched bool) error
}
