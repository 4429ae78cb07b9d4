package account

import (
	"crypto/subtle"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/codes"
	view "parlour/views/account"
	"parlour/views/ui"
)

// The server keeps only a code's hash, so a cookie carries a fresh one to its page, and through a reload.
const (
	codePath   = "/account/code"
	codeCookie = "recovery"
	codeLife   = 10 * time.Minute
)

// answerCode leads to a fresh code, or after a refusal shows the form again.
func answerCode(c echo.Context, code codes.Code, err error, form func(ui.Form) templ.Component) error {
	refused, err := web.Split(err)
	if err != nil {
		return err
	}
	if refused == nil {
		setCodeCookie(c, code, int(codeLife.Seconds()))
	}
	return web.Answer(c, web.Screen{Address: codePath, Page: form(web.Refused(c, refused))}, refused)
}

// showCode shows the cookie's code only while it is the one that opens this account.
func showCode(c echo.Context, own *account.Account) error {
	if cookie, err := c.Cookie(codeCookie); err == nil {
		code, err := account.ParseRecoveryCode(cookie.Value)
		if err == nil && subtle.ConstantTimeCompare(own.RecoveryHash, code.Hash()) == 1 {
			return web.Show(c, view.Code(code))
		}
	}
	return web.Redirect(c, home)
}

func codeKept(c echo.Context) error {
	forgetCode(c)
	return web.Redirect(c, "/")
}

func forgetCode(c echo.Context) { setCodeCookie(c, "", -1) }

func setCodeCookie(c echo.Context, code codes.Code, seconds int) {
	c.SetCookie(&http.Cookie{
		Name: codeCookie, Value: string(code), Path: codePath, MaxAge: seconds,
		HttpOnly: true, Secure: web.Secure(c), SameSite: http.SameSiteLaxMode,
	})
}
