package account

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log/slog"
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

// export streams, so that its memory does not grow with what the player has stored.
func (h *Handlers) export(c echo.Context) error {
	web.Download(c, "parlour.json")
	c.Response().Header().Set(echo.HeaderContentType, echo.MIMEApplicationJSON)
	out, current, end := bufio.NewWriter(c.Response()), "", ""
	_, _ = fmt.Fprintf(out, "{\"exported\": %q, \"data\": {", h.Now().UTC().Format(time.RFC3339))
	err := h.Store.ExportPlayer(c.Request().Context(), web.Player(c), func(table string, row map[string]any) error {
		switch {
		case table == current:
			_ = out.WriteByte(',') // a failure shows at the next write
		case current == "":
			_, _ = fmt.Fprintf(out, "\n%q: [\n", table)
		default:
			_, _ = fmt.Fprintf(out, "],\n%q: [\n", table)
		}
		current, end = table, "]"
		return json.NewEncoder(out).Encode(row)
	})
	if err != nil && c.Response().Committed {
		slog.Warn("an export was cut short", "error", err)
		panic(http.ErrAbortHandler) // so that the browser does not take half a file for the whole
	}
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintln(out, end+"}}")
	return out.Flush()
}

func (h *Handlers) delete(c echo.Context) error {
	player := web.Player(c)
	if player == "" {
		return web.Redirect(c, home)
	}
	err := h.confirmDeletion(c)
	if err == nil {
		err = refusal.InField("password", h.Store.DeletePlayer(c.Request().Context(), player, h.Now()))
	}
	if err != nil {
		return web.Respond(c, err, backTo(view.PartDelete))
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
