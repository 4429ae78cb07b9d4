// Package character serves Up and Down's dressing room and the pictures of its figures.
package character

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/nickname"
	"parlour/models/store/shopstore"
	"parlour/models/store/updownstore"
	"parlour/models/updown/wardrobe"
	"parlour/views/ui"
	view "parlour/views/updown/character"
	"parlour/views/updown/figure"
)

// Handlers is the dressing room.
type Handlers struct {
	Store *updownstore.Store
	Shop  *shopstore.Store
	// Dressed is told of each look that was saved.
	Dressed func(ctx context.Context, player, look string) error
}

// Register adds the routes. The pictures are among the assets, which are kept for good and cost no session.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET(view.Address, h.tryOn)
	e.POST(view.Address, h.save)
	e.GET("/static/:release/figures/:name", picture)
}

// fitting is the visitor's character with what the form or the address puts on it.
func (h *Handlers) fitting(c echo.Context) (fitting view.Fitting, err error) {
	ctx, player, code := c.Request().Context(), web.Player(c), ""
	if player != "" {
		if code, err = h.Store.Look(ctx, player); err != nil {
			return fitting, err
		}
		if fitting.Owned, err = h.Shop.OwnedItems(ctx, player); err != nil {
			return fitting, err
		}
	}
	fitting.Worn = wardrobe.Worn(code, web.Who(c).Nickname.Animal())
	fitting.Look, err = fitting.Worn.Changed(c.FormValue)
	fitting.Rack, fitting.Saved = view.RackAsked(c.FormValue), c.QueryParam("saved") != ""
	return fitting, err
}

func (h *Handlers) tryOn(c echo.Context) error {
	fitting, err := h.fitting(c)
	return web.Respond(c, err, draw(fitting))
}

func (h *Handlers) save(c echo.Context) error {
	fitting, err := h.fitting(c)
	if err == nil && len(fitting.Lacking()) > 0 {
		err = wardrobe.ErrNotOwned
	}
	if err != nil {
		return web.Respond(c, err, draw(fitting))
	}
	player, _, err := web.EnsurePlayer(c)
	if err != nil {
		return err
	}
	ctx, look := c.Request().Context(), fitting.Look.Code()
	if err := h.Store.SetLook(ctx, player, look); err != nil {
		return err
	}
	if err := h.Dressed(context.WithoutCancel(ctx), player, look); err != nil {
		return err
	}
	return web.Redirect(c, view.Address+"?saved=1&rack="+fitting.Rack.String())
}

func draw(fitting view.Fitting) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		fitting.Refusal = form.Refusal
		return web.Screen{Page: view.Page(fitting), Fragment: view.Room(fitting)}, nil
	}
}

// picture is named by a look's code, or by the animal whose default look it shows.
func picture(c echo.Context) error {
	name, isSVG := strings.CutSuffix(c.Param("name"), ".svg")
	_, isCode := wardrobe.Parse(name)
	known := isCode || slices.Contains(nickname.Animals, name)
	if !isSVG || !known {
		return echo.ErrNotFound
	}
	// A page from before an upgrade still gets its figures, but they are not kept under its release.
	if c.Param("release") == ui.VisitOf(c.Request().Context()).Release {
		c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	return c.Blob(http.StatusOK, "image/svg+xml", []byte(figure.Draw(wardrobe.Worn(name, name))))
}
