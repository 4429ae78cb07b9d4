package admin

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/auth"
	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/admin"
	"parlour/models/codes"
	"parlour/models/ids"
	"parlour/models/password"
	"parlour/models/refusal"
	"parlour/models/store/accountstore"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const setupPath = "/setup/"

// SetupLink returns the path of a new link that makes the first admin, or "" if there is an admin.
func SetupLink(ctx context.Context, store *accountstore.Store, now time.Time) (string, error) {
	token := ids.New() + ids.New()
	if needed, err := store.OfferSetup(ctx, token, now); !needed || err != nil {
		return "", err
	}
	return setupPath + token, nil
}

func (h *handlers) showSetup(c echo.Context) error {
	return web.Respond(c, h.Accounts.CheckSetup(c.Request().Context(), c.Param("token"), h.Now()), setupPage(c, ""))
}

// setUp leads a new account by way of its recovery code, without which the site's only admin could be locked out.
func (h *handlers) setUp(c echo.Context) error {
	next := "/admin"
	if !web.Who(c).Account {
		next = auth.RecoveryPath + "?next=/admin"
	}
	return web.Respond(c, h.makeFirstAdmin(c), setupPage(c, next))
}

func setupPage(c echo.Context, next string) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		if form.Refusal == admin.ErrSetupLapsed {
			return web.Screen{}, web.Missing(form.Refusal)
		}
		return web.Screen{Address: next, Page: view.SetupPage(c.Request().URL.EscapedPath(), form)}, nil
	}
}

// makeFirstAdmin promotes the account that is signed in, or else a new one.
func (h *handlers) makeFirstAdmin(c echo.Context) error {
	ctx, token := c.Request().Context(), c.Param("token")
	if err := h.Accounts.CheckSetup(ctx, token, h.Now()); err != nil {
		return err
	}
	if !web.Who(c).Account {
		if err := h.signUp(c); err != nil {
			return err
		}
	}
	if err := h.Accounts.ClaimSetup(ctx, token, web.Player(c), h.Now()); err != nil {
		return err
	}
	web.SessionsOf(c).Changed(web.Player(c))
	return Record(c, "admin.did.make_admin", ui.Name(ctx, web.Who(c).Nickname))
}

func (h *handlers) signUp(c echo.Context) error {
	ctx, secret := c.Request().Context(), c.FormValue("password")
	name, err := account.ParseName(c.FormValue("name"))
	if err := cmp.Or(refusal.InField("name", err), refusal.InField("password", password.Check(secret))); err != nil {
		return err
	}
	hash, err := h.Passwords.Hash(ctx, secret)
	if err != nil {
		return err
	}
	code := codes.Random(rand.Reader, account.RecoveryLength)
	first := &account.Account{Player: cmp.Or(web.Player(c), ids.New()), Name: name, PasswordHash: hash, RecoveryHash: code.Hash(), Created: h.Now()}
	if err := h.Accounts.CreateAccount(ctx, first); err != nil {
		return refusal.InField("name", err)
	}
	auth.CarryRecoveryCode(c, code)
	return web.SessionsOf(c).SignIn(c, first.Player, hash)
}
