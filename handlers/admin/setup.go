package admin

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/admin"
	"parlour/models/ids"
	"parlour/models/password"
	"parlour/models/refusal"
	view "parlour/views/admin"
	"parlour/views/layout"
	"parlour/views/ui"
)

const setupPath = "/setup/"

type setupStore interface {
	OfferSetup(ctx context.Context, token string, now time.Time) (bool, error)
	CheckSetup(ctx context.Context, token string, now time.Time) error
	ClaimSetup(ctx context.Context, token, player string, now time.Time) error
	CreateAccount(ctx context.Context, a *account.Account) error
}

// SetupLink returns the path of a new link that makes the first admin, or "" if there is an admin.
func SetupLink(ctx context.Context, store Store, now time.Time) (string, error) {
	token := ids.New() + ids.New()
	if needed, err := store.OfferSetup(ctx, token, now); !needed || err != nil {
		return "", err
	}
	return setupPath + token, nil
}

func (h *handlers) showSetup(c echo.Context) error {
	return answerSetup(c, h.Store.CheckSetup(c.Request().Context(), c.Param("token"), h.Now()))
}

func answerSetup(c echo.Context, outcome error) error {
	refused, err := web.Split(outcome)
	if err != nil {
		return err
	}
	if refused == admin.ErrSetupLapsed {
		return web.Render(c, http.StatusNotFound, layout.Problem(ui.T(c.Request().Context(), "error.title"), refused))
	}
	return web.Answer(c, web.Screen{Address: "/admin", Page: view.SetupPage(c.Request().URL.EscapedPath(), web.Refused(c, refused))}, refused)
}

func (h *handlers) setUp(c echo.Context) error { return answerSetup(c, h.makeFirstAdmin(c)) }

// makeFirstAdmin promotes the account that is signed in, or else a new one.
func (h *handlers) makeFirstAdmin(c echo.Context) error {
	ctx, token := c.Request().Context(), c.Param("token")
	if err := h.Store.CheckSetup(ctx, token, h.Now()); err != nil {
		return err
	}
	if !web.Who(c).Account {
		if err := h.signUp(c); err != nil {
			return err
		}
	}
	if err := h.Store.ClaimSetup(ctx, token, web.Player(c), h.Now()); err != nil {
		return err
	}
	web.SessionsOf(c).Changed(web.Player(c))
	return h.record(c, "desk.did.make_admin", ui.Name(ctx, web.Who(c).Nickname))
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
	first := &account.Account{Player: cmp.Or(web.Player(c), ids.New()), Name: name, PasswordHash: hash, Created: h.Now()}
	if err := h.Store.CreateAccount(ctx, first); err != nil {
		return refusal.InField("name", err)
	}
	return web.SessionsOf(c).SignIn(c, first.Player, hash)
}
