package admin

import (
	"context"
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/admin"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const switchesPath = "/admin/switches"

type switchStore interface {
	SetSwitch(ctx context.Context, name string, on bool) (changed bool, err error)
}

func (h *handlers) switchSection(g *echo.Group) view.Tab {
	g.GET("/switches", func(c echo.Context) error { return h.show(c, view.Switches(), nil) })
	g.POST("/switches/:id", h.setSwitch)
	return view.Tab{Address: switchesPath, Title: "desk.switches.title", Icon: view.IconSwitch}
}

// setSwitch takes the wanted state and not a flip, so that a double tap does one thing.
func (h *handlers) setSwitch(c echo.Context) error {
	ctx, name, on := context.WithoutCancel(c.Request().Context()), idOf(c), typed.Yes(c.FormValue("on"))
	i := slices.IndexFunc(admin.Switches, func(s admin.Switch) bool { return s.Name == name })
	if i < 0 {
		return refusal.ErrNotFound
	}
	changed, err := h.Store.SetSwitch(ctx, name, on)
	if err != nil {
		return err
	}
	if changed {
		action := "desk.did.switch_off"
		if on {
			action = "desk.did.switch_on"
		}
		err = errors.Join(h.record(c, action, ui.T(ctx, admin.Switches[i].Title)), h.BoardChanged(ctx))
	}
	if !on && (name == "updown" || name == "lobbies") {
		err = errors.Join(err, h.closeTables(ctx, name == "lobbies"))
	}
	if err != nil {
		return err
	}
	return web.Answer(c, web.Screen{Address: switchesPath, Fragment: view.Switches()}, nil)
}
