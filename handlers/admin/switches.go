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

func (h *handlers) switchRoutes(g *echo.Group) {
	g.GET("", func(c echo.Context) error { return Show(c, view.Switches(h.Board.Switches)) })
	g.POST("/:id", h.setSwitch)
}

// setSwitch takes the wanted state and not a flip, so that a double tap does one thing.
func (h *handlers) setSwitch(c echo.Context) error {
	ctx, on := context.WithoutCancel(c.Request().Context()), typed.Yes(c.FormValue("on"))
	i := slices.IndexFunc(h.Board.Switches, func(s admin.Switch) bool { return s.Name == web.ID(c) })
	if i < 0 {
		return refusal.ErrNotFound
	}
	part := h.Board.Switches[i]
	changed, err := h.Store.SetSwitch(ctx, part.Name, on)
	if err != nil {
		return err
	}
	if changed {
		action := "admin.did.switch_off"
		if on {
			action = "admin.did.switch_on"
		}
		err = errors.Join(Record(c, action, ui.T(ctx, part.Title)), h.Board.Changed(ctx))
	}
	if !on && part.TurnedOff != nil {
		err = errors.Join(err, part.TurnedOff(ctx))
	}
	return web.Respond(c, err, func(ui.Form) (web.Screen, error) {
		return web.Screen{Address: "/admin/switches", Fragment: view.Switches(h.Board.Switches)}, nil
	})
}
