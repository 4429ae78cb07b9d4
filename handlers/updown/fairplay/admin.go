package fairplay

import (
	"cmp"
	"errors"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/admin"
	"parlour/handlers/room"
	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/fairplay"
	"parlour/views/ui"
	view "parlour/views/updown/fairplay"
)

const mostCases = 100

// A verdict stores a decision and returns its action for the log, or "" if that was decided already.
type verdict func(c echo.Context, suspect *fairplay.Case) (action string, err error)

// AdminPage is the review of flags, reports and appeals.
func (h *Handlers) AdminPage() room.AdminPage {
	return room.AdminPage{Path: "/fairplay", Title: "fair.admin.title", Icon: ui.IconShield, Routes: func(g *echo.Group) {
		g.GET("", h.reviewQueue)
		g.GET("/:id", h.showCase)
		g.POST("/:id/lift", h.lift)
		for action, decide := range map[string]verdict{"clear": h.clearCase, "ban": h.ban, "appeal": h.decideAppeal} {
			g.POST("/:id/"+action, h.passing(decide))
			g.GET("/:id/"+action, h.showCase)
		}
	}}
}

// lift needs no appeal, and no case: a deleted player has none, but their browser and name are still barred.
func (h *Handlers) lift(c echo.Context) error {
	ctx := c.Request().Context()
	ban, err := h.Accounts.BanOf(ctx, web.ID(c))
	if err == nil {
		err = h.Store.LiftBan(ctx, ban.Player)
	}
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, view.FairPlayAddress) // a second tap
	}
	if err != nil {
		return err
	}
	web.SessionsOf(c).Changed(ban.Player)
	return admin.Done(c, "fair.did.lift", ui.Name(ctx, ban.Nickname), view.FairPlayAddress)
}

func (h *Handlers) reviewQueue(c echo.Context) error {
	queue, err := h.Store.ReviewQueue(c.Request().Context(), mostCases)
	if err != nil {
		return err
	}
	bans, err := h.Accounts.Bans(c.Request().Context(), mostCases)
	if err != nil {
		return err
	}
	return admin.Show(c, view.ReviewQueue(queue, bans))
}

func (h *Handlers) showCase(c echo.Context) error {
	suspect, err := h.Store.CaseOf(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	return admin.Show(c, view.Case(suspect, ui.Form{}))
}

func (h *Handlers) passing(decide verdict) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx := c.Request().Context()
		suspect, err := h.Store.CaseOf(ctx, web.ID(c))
		if err != nil {
			return err
		}
		action, err := decide(c, suspect)
		if action != "" {
			web.SessionsOf(c).Changed(suspect.Player)
			err = errors.Join(err, admin.Record(c, action, ui.Name(ctx, suspect.Nickname)))
		}
		return web.Respond(c, err, web.Page(view.CaseAddress(suspect.Player), func(form ui.Form) templ.Component {
			return admin.Screen(c, view.Case(suspect, form)).Page
		}))
	}
}

func (h *Handlers) clearCase(c echo.Context, suspect *fairplay.Case) (string, error) {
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
	return action, h.unbench(c.Request().Context(), suspect.Player)
}

func (h *Handlers) ban(c echo.Context, suspect *fairplay.Case) (string, error) {
	reason, badReason := account.ParseReason(c.FormValue("reason"))
	note, badNote := account.ParseNote(c.FormValue("note"))
	if err := cmp.Or(badReason, refusal.InField("note", badNote)); err != nil {
		return "", err
	}
	ctx := c.Request().Context()
	fresh, err := h.Store.Ban(ctx, account.Ban{Player: suspect.Player, Nickname: suspect.Nickname, Reason: reason, Note: note, Created: h.Now()})
	if err != nil || !fresh {
		return "", err
	}
	web.SessionsOf(c).Changed(suspect.Player) // first, or they could sit down again
	return "fair.did.ban", h.expel(ctx, suspect.Player)
}

func (h *Handlers) decideAppeal(c echo.Context, suspect *fairplay.Case) (string, error) {
	action, known := map[string]string{"grant": "fair.did.grant", "refuse": "fair.did.refuse"}[c.FormValue("verdict")]
	if !known {
		return "", echo.ErrBadRequest
	}
	decide := h.Accounts.RefuseAppeal
	if c.FormValue("verdict") == "grant" {
		decide = h.Store.LiftBan
	}
	if suspect.Ban == nil || !suspect.Ban.Waiting() {
		return "", nil
	}
	err := decide(c.Request().Context(), suspect.Player)
	if errors.Is(err, refusal.ErrNotFound) {
		return "", nil // the page then shows what was decided
	}
	if err != nil {
		return "", err
	}
	return action, nil
}
