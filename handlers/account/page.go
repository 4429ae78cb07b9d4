package account

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/codes"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/account"
	"parlour/views/ui"
)

var errWrongPassword = refusal.New("account.wrong_password")

func (h *Handlers) show(c echo.Context) error {
	return web.Show(c, view.Page(view.Forms{Done: view.Part(c.QueryParam("done"))}))
}

// backTo leads to the account page, which says what became of one of its forms.
func backTo(part view.Part) web.Draw { return web.Page(home+"?done="+string(part), pageWith(part)) }

func pageWith(part view.Part) func(ui.Form) templ.Component {
	return func(form ui.Form) templ.Component { return view.Page(view.Forms{Refused: part, Form: form}) }
}

// saveSettings stores nothing for a guest, whose browser remembers them.
func (h *Handlers) saveSettings(c echo.Context) (err error) {
	apply(c, account.Settings{
		Language: c.FormValue("language"), Muted: typed.Yes(c.FormValue("muted")), Still: typed.Yes(c.FormValue("still")),
	})
	if ctx := c.Request().Context(); web.Who(c).Account {
		visit := ui.VisitOf(ctx)
		err = h.Store.SaveAccountSettings(ctx, web.Player(c), account.Settings{Language: visit.Language.Code, Muted: visit.Muted, Still: visit.Still})
	}
	return web.Respond(c, err, backTo(view.PartSettings))
}

func apply(c echo.Context, settings account.Settings) {
	web.SetLanguage(c, settings.Language)
	web.SetPreferences(c, ui.Preferences{Muted: settings.Muted, Still: settings.Still})
}

func (h *Handlers) rename(c echo.Context, own *account.Account) error {
	name, err := account.ParseName(c.FormValue("name"))
	if err == nil {
		err = h.Store.RenameAccount(c.Request().Context(), own.Player, name)
		web.SessionsOf(c).Changed(own.Player)
	}
	return web.Respond(c, refusal.InField("name", err), backTo(view.PartName))
}

func (h *Handlers) changePassword(c echo.Context, own *account.Account) error {
	return web.Respond(c, h.replacePassword(c, own), backTo(view.PartPassword))
}

func (h *Handlers) replacePassword(c echo.Context, own *account.Account) error {
	ctx, sessions := c.Request().Context(), web.SessionsOf(c)
	if err := h.verify(c, own, "current", errWrongPassword); err != nil {
		return err
	}
	hash, err := h.Passwords.Hash(ctx, c.FormValue("password"))
	if err != nil {
		return refusal.InField("password", err)
	}
	if err := h.Store.SetPassword(ctx, own.Player, hash); err != nil {
		return err
	}
	sessions.Changed(own.Player)
	return refusal.InField("password", sessions.SignIn(c, own.Player, hash))
}

func (h *Handlers) renewCode(c echo.Context, own *account.Account) error {
	var code codes.Code
	err := h.verify(c, own, "password", errWrongPassword)
	if err == nil {
		code, err = h.replaceCode(c, own)
	}
	return web.Respond(c, err, withCode(c, code, pageWith(view.PartCode)))
}
