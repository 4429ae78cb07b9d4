// Package account serves signing up, in and out, and the account page.
package account

import (
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/auth"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/password"
	"parlour/models/saved"
	"parlour/models/store/accountstore"
	"parlour/models/store/savedstore"
	view "parlour/views/account"
)

const home = "/account"

// Handlers serves /account.
type Handlers struct {
	Store     *accountstore.Store
	Documents *savedstore.Store
	Kinds     []saved.Kind
	Tables    *tables.Engine
	Passwords *password.Hasher
	Now       func() time.Time
}

// Register adds the routes. The guards stand before those that are costly to serve.
func (h *Handlers) Register(e *echo.Echo, guards ...echo.MiddlewareFunc) {
	e.GET(home, h.show)
	e.GET("/account/signup", signUpPage)
	e.POST("/account/signup", h.signUp, guards...)
	e.GET("/account/signin", signInPage)
	e.POST("/account/signin", h.signIn, guards...)
	e.GET("/account/recover", recoverPage)
	e.POST("/account/recover", h.recover, guards...)
	e.GET(account.ResetPath(":token"), h.resetPage)
	e.POST(account.ResetPath(":token"), h.reset, guards...)
	e.GET(auth.RecoveryPath, h.signedIn(showCode))
	e.POST(auth.RecoveryPath, h.signedIn(h.renewCode), guards...)
	e.GET("/account/export", h.export, guards...)

	e.GET(view.GamesAddress, h.games)
	e.POST(view.GamesAddress+"/delete", h.deleteGame)
	e.GET(view.BanAddress, func(c echo.Context) error { return h.showBan(c, nil) })
	e.POST(view.BanAddress, h.appeal)

	toHome := func(c echo.Context) error { return web.Redirect(c, home) }
	form := func(path string, handler echo.HandlerFunc, guards ...echo.MiddlewareFunc) {
		e.POST(path, handler, guards...)
		e.GET(path, toHome) // a refused form leaves its address in the browser
	}
	form("/account/signout", signOut)
	form("/account/settings", h.saveSettings)
	form("/account/name", h.signedIn(h.rename), guards...)
	form("/account/password", h.signedIn(h.changePassword), guards...)
	form(auth.RecoveryPath+"/kept", codeKept)
	form("/account/delete", h.delete, guards...)
	e.GET("/.well-known/change-password", toHome) // where password managers look
}

// own returns the account of whoever is asking, or nil for a guest.
func (h *Handlers) own(c echo.Context) (*account.Account, error) {
	if !web.Who(c).Account {
		return nil, nil
	}
	return h.Store.Account(c.Request().Context(), web.Player(c))
}

func (h *Handlers) signedIn(next func(echo.Context, *account.Account) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		own, err := h.own(c)
		if err != nil {
			return err
		}
		if own == nil {
			return web.Redirect(c, "/account/signin")
		}
		return next(c, own)
	}
}
