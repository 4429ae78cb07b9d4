package account

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/account"
)

// deletedHeader tells the service worker to keep nothing for the player's return.
const deletedHeader = "Parlour-Deleted"

func (h *Handlers) export(c echo.Context) error {
	tables, err := h.Store.ExportPlayer(c.Request().Context(), web.Player(c))
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderContentDisposition, `attachment; filename="parlour.json"`)
	header.Set(echo.HeaderCacheControl, "no-store")
	return c.JSONPretty(http.StatusOK, map[string]any{"exported": h.Now().UTC().Format(time.RFC3339), "data": tables}, " ")
}

func (h *Handlers) delete(c echo.Context) error {
	player := web.Player(c)
	if player == "" {
		return web.Redirect(c, home)
	}
	if err := h.confirmDeletion(c); err != nil {
		return answer(c, view.PartDelete, err)
	}
	if err := h.Store.DeletePlayer(c.Request().Context(), player, h.Now()); err != nil {
		return err
	}
	if err := web.SessionsOf(c).SignOut(c); err != nil {
		return err
	}
	c.Response().Header().Set(deletedHeader, "yes") // which the worker could not see on a redirect
	return web.Show(c, view.Deleted())
}

// confirmDeletion asks an account for its password, and a guest for a tick.
func (h *Handlers) confirmDeletion(c echo.Context) error {
	own, err := h.own(c)
	switch {
	case err != nil:
		return err
	case own != nil:
		return h.verify(c, own, "password", errWrongPassword)
	case !typed.Yes(c.FormValue("sure")):
		return refusal.New("account.unsure")
	}
	return nil
}
