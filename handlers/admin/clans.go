package admin

import (
	"context"
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/rankings"
	view "parlour/views/admin"
	"parlour/views/ui"
	rankview "parlour/views/updown/rankings"
)

type clanStore interface {
	AccountNamed(ctx context.Context, name string) (*account.Account, error)
	ClanKinds(ctx context.Context) ([]rankings.Kind, error)
	Clans(ctx context.Context, kind string) ([]rankings.Clan, error)
	AddClanKind(ctx context.Context, name string) (added bool, err error)
	AddClan(ctx context.Context, kind, name string) (added bool, err error)
	NameVIP(ctx context.Context, player string) (added bool, err error)
	RetireClanKind(ctx context.Context, id string) (name string, err error)
	RetireClan(ctx context.Context, id string) (name string, err error)
}

func (h *handlers) clanSection(g *echo.Group) view.Tab {
	g.GET("/clans", func(c echo.Context) error { return h.showClans(c, nil) })
	g.POST("/clans/kinds", h.addClanKind)
	g.POST("/clans/kinds/vip", h.nameVIP)
	g.POST("/clans/kinds/:id", h.addClan)
	g.POST("/clans/kinds/:id/remove", func(c echo.Context) error { return h.retire(c, h.Store.RetireClanKind, "desk.did.remove_clan_kind") })
	g.POST("/clans/:id/remove", func(c echo.Context) error { return h.retire(c, h.Store.RetireClan, "desk.did.remove_clan") })
	return view.Tab{Address: view.ClansAddress, Title: "rankings.clans", Icon: rankview.IconFlag}
}

// storedKinds leaves out the countries, which admins do not manage.
func (h *handlers) storedKinds(c echo.Context) ([]rankings.Kind, error) {
	kinds, err := h.Store.ClanKinds(c.Request().Context())
	return slices.DeleteFunc(kinds, func(kind rankings.Kind) bool { return kind.ID == rankings.Country }), err
}

func (h *handlers) showClans(c echo.Context, refused *refusal.Error) error {
	ctx := c.Request().Context()
	kinds, err := h.storedKinds(c)
	if err != nil {
		return err
	}
	shelves := make([]view.ClanShelf, len(kinds))
	for i, kind := range kinds {
		shelves[i].Kind = kind
		if shelves[i].Clans, err = h.Store.Clans(ctx, kind.ID); err != nil {
			return err
		}
		rankings.SortByName(shelves[i].Clans, ui.VisitOf(ctx).Language.Code)
	}
	return h.show(c, view.Clans(shelves, c.Request().URL.Path, web.Refused(c, refused)), refused)
}

func (h *handlers) addClanKind(c echo.Context) error {
	return h.addNamed(c, "desk.did.add_clan_kind", func(ctx context.Context, name string) (string, bool, error) {
		added, err := h.Store.AddClanKind(ctx, name)
		return name, added, err
	})
}

func (h *handlers) addClan(c echo.Context) error {
	kinds, err := h.storedKinds(c)
	if err != nil {
		return err
	}
	kind, err := rankings.FindKind(kinds, c.Param("id"))
	if err != nil {
		return err
	}
	return h.addNamed(c, "desk.did.add_clan", func(ctx context.Context, name string) (string, bool, error) {
		added, err := h.Store.AddClan(ctx, kind.ID, name)
		return name + " (" + rankview.KindName(ctx, kind) + ")", added, err
	})
}

func (h *handlers) nameVIP(c echo.Context) error {
	return h.addNamed(c, "desk.did.name_vip", func(ctx context.Context, name string) (string, bool, error) {
		vip, err := h.Store.AccountNamed(ctx, name)
		if errors.Is(err, refusal.ErrNotFound) {
			return "", false, refusal.New("desk.clans.no_account", "name", name)
		}
		if err != nil {
			return "", false, err
		}
		added, err := h.Store.NameVIP(ctx, vip.Player)
		return string(vip.Name), added, err
	})
}

// addNamed hands the form's name to add, and logs the action unless the thing was there already.
func (h *handlers) addNamed(c echo.Context, action string, add func(ctx context.Context, name string) (subject string, added bool, err error)) error {
	name, err := typed.Name(c.FormValue("name"), rankings.MaxName)
	if err != nil {
		return h.showClans(c, refusal.From(err))
	}
	subject, added, err := add(c.Request().Context(), name)
	switch refused, err := web.Split(err); {
	case err != nil:
		return err
	case refused != nil:
		return h.showClans(c, refused)
	case !added:
		return web.Redirect(c, view.ClansAddress)
	}
	return h.done(c, action, subject, view.ClansAddress)
}

func (h *handlers) retire(c echo.Context, retire func(ctx context.Context, id string) (string, error), action string) error {
	name, err := retire(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	if name == "" {
		return web.Redirect(c, view.ClansAddress) // a second tap
	}
	return h.done(c, action, name, view.ClansAddress)
}
