package account

import (
	"cmp"
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/codes"
	"parlour/models/ids"
	"parlour/models/refusal"
	view "parlour/views/account"
	"parlour/views/ui"
)

// repeatWithin is how long after a sign-up its form may arrive again.
const repeatWithin = 2 * time.Minute

func signUpPage(c echo.Context) error {
	if web.Who(c).Account {
		return web.Redirect(c, home)
	}
	return web.Show(c, view.SignUp(ui.Form{}))
}

func (h *Handlers) signUp(c echo.Context) error {
	code, err := h.create(c)
	if errors.Is(err, account.ErrNameTaken) || errors.Is(err, account.ErrSignedUp) {
		code, err = h.repeat(c, err)
	}
	return web.Respond(c, err, withCode(c, code, view.SignUp))
}

func (h *Handlers) create(c echo.Context) (codes.Code, error) {
	if web.Who(c).Account {
		return "", account.ErrSignedUp
	}
	name, err := account.ParseName(c.FormValue("name"))
	if err != nil {
		return "", refusal.InField("name", err)
	}
	preferences := ui.VisitOf(c.Request().Context()).Preferences
	created := &account.Account{
		Player: cmp.Or(web.Player(c), ids.New()), Name: name, Created: h.Now(),
		Settings: account.Settings{Language: web.ChosenLanguage(c), Muted: preferences.Muted, Still: preferences.Still},
	}
	code, err := h.newSecrets(c, created)
	if err != nil {
		return "", err
	}
	if err := h.Store.CreateAccount(c.Request().Context(), created); err != nil {
		return "", refusal.InField("name", err)
	}
	return code, enter(c, created)
}

// repeat serves a second tap or a lost answer, which would otherwise lose
// the recovery code. For any other request it returns refusal.
func (h *Handlers) repeat(c echo.Context, refused error) (codes.Code, error) {
	if !c.Request().Form.Has(view.RepeatField) {
		return "", refused
	}
	name, _ := account.ParseName(c.FormValue("name"))
	made, err := h.Store.AccountNamed(c.Request().Context(), string(name))
	if err != nil || made.Name != name || h.Now().Sub(made.Created) > repeatWithin || h.verify(c, made, "password", refused) != nil {
		return "", refused
	}
	code, err := h.replaceCode(c, made)
	if err != nil {
		return "", err
	}
	return code, enter(c, made)
}
