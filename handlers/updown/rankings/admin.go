package rankings

import (
	"context"
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/admin"
	"parlour/handlers/room"
	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/rankings"
	"parlour/views/ui"
	view "parlour/views/updown/rankings"
)

// AdminPage manages the clans and their kinds.
func (h *Handlers) AdminPage() room.AdminPage {
	return room.AdminPage{Path: "/clans", Title: "rankings.clans", Icon: view.IconFlag, Routes: func(g *echo.Group) {
		g.GET("", func(c echo.Context) error { return web.Respond(c, nil, h.clanShelves(c)) })
		g.POST("/kinds", h.addClanKind)
		g.POST("/kinds/vip", h.nameVIP)
		g.POST("/kinds/:id", h.addClan)
		g.POST("/kinds/:id/remove", func(c echo.Context) error { return h.retire(c, h.Store.RetireClanKind, "admin.did.remove_clan_kind") })
		g.POST("/:id/remove", func(c echo.Context) error { return h.retire(c, h.Store.RetireClan, "admin.did.remove_clan") })
	}}
}

// storedKinds leaves out the countries, which admins do not manage.
func (h *Handlers) storedKinds(c echo.Context) ([]rankings.Kind, error) {
	kinds, err := h.Store.ClanKinds(c.Request().Context())
	return slices.DeleteFunc(kinds, func(kind rankings.Kind) bool { return kind.ID == rankings.Country }), err
}

func (h *Handlers) clanShelves(c echo.Context) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		ctx := c.Request().Context()
		kinds, err := h.storedKinds(c)
		shelves := make([]view.ClanShelf, len(kinds))
		for i := 0; i < len(kinds) && err == nil; i++ {
			shelves[i].Kind = kinds[i]
			shelves[i].Clans, err = h.Store.Clans(ctx, kinds[i].ID)
			rankings.SortByName(shelves[i].Clans, ui.VisitOf(ctx).Language.Code)
		}
		return admin.Screen(c, view.Admin(shelves, c.Request().URL.Path, form)), err
	}
}

func (h *Handlers) addClanKind(c echo.Context) error {
	return h.addNamed(c, "admin.did.add_clan_kind", func(ctx context.Context, name string) (string, bool, error) {
		added, err := h.Store.AddClanKind(ctx, name)
		return name, added, err
	})
}

func (h *Handlers) addClan(c echo.Context) error {
	kinds, err := h.storedKinds(c)
	if err != nil {
		return err
	}
	kind, err := rankings.FindKind(kinds, c.Param("id"))
	if err != nil {
		return err
	}
	return h.addNamed(c, "admin.did.add_clan", func(ctx context.Context, name string) (string, bool, error) {
		added, err := h.Store.AddClan(ctx, kind.ID, name)
		return name + " (" + view.KindName(ctx, kind) + ")", added, err
	})
}

func (h *Handlers) nameVIP(c echo.Context) error {
	return h.addNamed(c, "admin.did.name_vip", func(ctx context.Context, name string) (string, bool, error) {
		vip, err := h.Accounts.AccountNamed(ctx, name)
		if errors.Is(err, refusal.ErrNotFound) {
			return "", false, refusal.New("admin.clans.no_account", "name", name)
		}
		if err != nil {
			return "", false, err
		}
		added, err := h.Store.NameVIP(ctx, vip.Player)
		return string(vip.Name), added, err
	})
}

// addNamed hands the form's name to add, and logs the action unless the thing was there already.
func (h *Handlers) addNamed(c echo.Context, action string, add func(ctx context.Context, name string) (subject string, added bool, err error)) error {
	name, err := typed.Name(c.FormValue("name"), rankings.MaxName)
	if err != nil {
		return web.Respond(c, err, h.clanShelves(c))
	}
	subject, added, err := add(c.Request().Context(), name)
	switch {
	case err != nil:
		return web.Respond(c, err, h.clanShelves(c))
	case !added:
		return web.Redirect(c, view.AdminAddress)
	}
	return admin.Done(c, action, subject, view.AdminAddress)
}

func (h *Handlers) retire(c echo.Context, retire func(ctx context.Context, id string) (string, error), action string) error {
	name, err := retire(c.Request().Context(), web.ID(c))
	if err != nil {
		return err
	}
	if name == "" {
		return web.Redirect(c, view.AdminAddress) // a second tap
	}
	return admin.Done(c, action, name, view.AdminAddress)
}
