package admin

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const mostFound = 50

type playerStore interface {
	Account(ctx context.Context, player string) (*account.Account, error)
	SearchAccounts(ctx context.Context, text string, limit int) ([]*account.Account, error)
	Admins(ctx context.Context) ([]*account.Account, error)
	RenameAccount(ctx context.Context, player string, name account.Name) error
	SetAdmin(ctx context.Context, player string, admin bool) error
	IssuePasswordReset(ctx context.Context, player string, now time.Time) (token string, err error)
}

func (h *handlers) playerSection(g *echo.Group) view.Tab {
	g.GET("/players", h.players)
	g.GET("/players/:id", h.withAccount(h.player))
	for action, handler := range map[string]accountHandler{"rename": h.rename, "reset": h.issueReset, "admin": h.setAdmin} {
		g.POST("/players/:id/"+action, h.withAccount(handler))
		g.GET("/players/:id/"+action, h.withAccount(h.player))
	}
	return view.Tab{Address: "/admin/players", Title: "desk.players.title", Icon: view.IconPerson}
}

func (h *handlers) players(c echo.Context) error {
	ctx, query := c.Request().Context(), typed.Tidy(c.QueryParam("q"))
	found, err := h.Store.SearchAccounts(ctx, query, mostFound+1)
	if err != nil {
		return err
	}
	admins, err := h.Store.Admins(ctx)
	if err != nil {
		return err
	}
	return h.show(c, view.Players(view.Search{
		Query: query, Found: found[:min(len(found), mostFound)], More: len(found) > mostFound, Admins: admins,
	}), nil)
}

type accountHandler func(c echo.Context, player view.Player) error

// withAccount loads the account in the address, and shows a refusal on its page.
func (h *handlers) withAccount(handler accountHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		found, err := h.Store.Account(c.Request().Context(), idOf(c))
		if err != nil {
			return err
		}
		player := view.Player{Account: found, Self: found.Player == web.Player(c)}
		refused, err := web.Split(handler(c, player))
		if refused == nil {
			return err
		}
		player.Form = web.Refused(c, refused)
		return h.show(c, view.PlayerCard(player), refused)
	}
}

func (h *handlers) player(c echo.Context, player view.Player) error {
	return h.show(c, view.PlayerCard(player), nil)
}

func (h *handlers) rename(c echo.Context, player view.Player) error {
	name, err := account.ParseName(c.FormValue("name"))
	if err != nil {
		return refusal.InField("name", err)
	}
	if name == player.Name {
		return web.Redirect(c, view.PlayerAddress(player.Account))
	}
	if err := h.Store.RenameAccount(c.Request().Context(), player.Player, name); err != nil {
		return refusal.InField("name", err)
	}
	web.SessionsOf(c).Changed(player.Player)
	return h.done(c, "desk.did.rename", string(player.Name+" → "+name), view.PlayerAddress(player.Account))
}

// issueReset answers with the link and not with a redirect, since only its hash is kept.
func (h *handlers) issueReset(c echo.Context, player view.Player) error {
	ctx := c.Request().Context()
	token, err := h.Store.IssuePasswordReset(ctx, player.Player, h.Now())
	if err != nil {
		return err
	}
	if err := h.record(c, "desk.did.reset", string(player.Name)); err != nil {
		return err
	}
	player.ResetPath, ui.VisitOf(ctx).Address = account.ResetPath(token), view.PlayerAddress(player.Account)
	return h.player(c, player)
}

func (h *handlers) setAdmin(c echo.Context, player view.Player) error {
	admin, action := typed.Yes(c.FormValue("on")), "desk.did.make_admin"
	switch {
	case admin == player.Admin:
		return web.Redirect(c, view.PlayerAddress(player.Account))
	case player.Self:
		return refusal.New("desk.players.not_yourself")
	case !admin:
		action = "desk.did.unmake_admin"
	}
	if err := h.Store.SetAdmin(c.Request().Context(), player.Player, admin); err != nil {
		return err
	}
	web.SessionsOf(c).Changed(player.Player)
	return h.done(c, action, string(player.Name), view.PlayerAddress(player.Account))
}
