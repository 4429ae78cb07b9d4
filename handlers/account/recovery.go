package account

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/codes"
	"parlour/models/refusal"
	view "parlour/views/account"
	"parlour/views/ui"
)

func recoverPage(c echo.Context) error { return web.Show(c, view.Recover(ui.Form{})) }

func (h *Handlers) recover(c echo.Context) error {
	code, err := h.useCode(c)
	return web.Respond(c, err, withCode(c, code, view.Recover))
}

func (h *Handlers) useCode(c echo.Context) (codes.Code, error) {
	ctx := c.Request().Context()
	used, err := account.ParseRecoveryCode(c.FormValue("code"))
	if err != nil {
		return "", refusal.InField("code", err)
	}
	lost, err := h.Store.AccountNamed(ctx, c.FormValue("name"))
	if err != nil && !errors.Is(err, refusal.ErrNotFound) {
		return "", err
	}
	if err != nil || subtle.ConstantTimeCompare(lost.RecoveryHash, used.Hash()) != 1 {
		return "", refusal.InField("code", account.ErrWrongCode)
	}
	return h.regain(c, lost, func() error { return refusal.InField("code", h.Store.RecoverAccount(ctx, used.Hash(), lost)) })
}

func (h *Handlers) resetPage(c echo.Context) error {
	return h.withLink(c, func(lost *account.Account) error {
		return web.Show(c, view.Reset(ui.Form{}, lost.Name, c.Param("token")))
	})
}

func (h *Handlers) reset(c echo.Context) error {
	return h.withLink(c, func(lost *account.Account) error {
		token := c.Param("token")
		code, err := h.regain(c, lost, func() error {
			return refusal.InField("password", h.Store.ResetPassword(c.Request().Context(), token, lost))
		})
		return web.Respond(c, err, withCode(c, code, func(form ui.Form) templ.Component { return view.Reset(form, lost.Name, token) }))
	})
}

func (h *Handlers) withLink(c echo.Context, next func(*account.Account) error) error {
	ctx := c.Request().Context()
	lost, err := h.Store.AccountToReset(ctx, c.Param("token"), h.Now())
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Missing(account.ErrResetLapsed)
	}
	if err != nil {
		return err
	}
	return next(lost)
}

// regain gives an account a new password and code, lets save store them, and signs in only this browser.
func (h *Handlers) regain(c echo.Context, lost *account.Account, save func() error) (codes.Code, error) {
	code, err := h.newSecrets(c, lost)
	if err != nil {
		return "", err
	}
	if err := save(); err != nil {
		return "", err
	}
	web.SessionsOf(c).Changed(lost.Player)
	return code, enter(c, lost)
}

// newSecrets puts the form's password and a fresh recovery code into an account, and stores nothing.
func (h *Handlers) newSecrets(c echo.Context, a *account.Account) (code codes.Code, err error) {
	code = newCode()
	a.RecoveryHash = code.Hash()
	a.PasswordHash, err = h.Passwords.Hash(c.Request().Context(), c.FormValue("password"))
	return code, refusal.InField("password", err)
}

func (h *Handlers) replaceCode(c echo.Context, a *account.Account) (codes.Code, error) {
	code := newCode()
	return code, h.Store.SetRecoveryCode(c.Request().Context(), a.Player, code.Hash())
}

func newCode() codes.Code { return codes.Random(rand.Reader, account.RecoveryLength) }
