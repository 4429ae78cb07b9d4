package account

import (
	"crypto/subtle"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/auth"
	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/codes"
	view "parlour/views/account"
	"parlour/views/ui"
)

// withCode leads to a fresh recovery code, or after a refusal shows the form again.
func withCode(c echo.Context, code codes.Code, page func(ui.Form) templ.Component) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		if form.Refusal == nil {
			auth.CarryRecoveryCode(c, code)
		}
		return web.Screen{Address: auth.RecoveryPath, Page: page(form)}, nil
	}
}

// showCode shows the cookie's code only while it is the one that opens this account.
func showCode(c echo.Context, own *account.Account) error {
	if cookie, err := c.Cookie(auth.RecoveryCookie); err == nil {
		code, err := account.ParseRecoveryCode(cookie.Value)
		if err == nil && subtle.ConstantTimeCompare(own.RecoveryHash, code.Hash()) == 1 {
			return web.Show(c, view.Code(code, destination(c, "/")))
		}
	}
	return web.Redirect(c, home)
}

func codeKept(c echo.Context) error {
	auth.CarryRecoveryCode(c, "")
	return web.Redirect(c, destination(c, "/"))
}
