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

// answer leads back to the account page, which says what became of one of its forms.
func answer(c echo.Context, part view.Part, err error) error {
	refused, err := web.Split(err)
	if err != nil {
		return err
	}
	page := view.Page(view.Forms{Refused: part, Form: web.Refused(c, refused)})
	return web.Answer(c, web.Screen{Address: home + "?done=" + string(part), Page: page}, refused)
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
	return answer(c, view.PartSettings, err)
}

func apply(c echo.Context, settings account.Settings) {
	web.SetLanguage(c, settings.Language)
	web.SetComfort(c, ui.Comfort{Muted: settings.Muted, Still: settings.Still})
}

func (h *Handlers) rename(c echo.Context, own *account.Account) error {
	name, err := account.ParseName(c.FormValue("name"))
	if err == nil {
		err = h.Store.RenameAccount(c.Request().Context(), own.Player, name)
		web.SessionsOf(c).Changed(own.Player)
	}
	return answer(c, view.PartName, refusal.InField("name", err))
}

func (h *Handlers) changePassword(c echo.Context, own *account.Account) error {
	return answer(c, view.PartPassword, h.replacePassword(c, own))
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
	return answerCode(c, code, err, func(form ui.Form) templ.Component { return view.Page(view.Forms{Refused: view.PartCode, Form: form}) })
}
