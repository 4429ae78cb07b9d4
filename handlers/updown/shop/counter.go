package shop

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/updown/shop"
	"parlour/models/updown/wardrobe"
	"parlour/views/ui"
	view "parlour/views/updown/shop"
)

// perPage is how many gifts, or lines of the ledger, are shown at once.
const perPage = 50

// A page is one of the shop's, for a visitor at the counter.
type page func(c echo.Context, counter view.Counter) (templ.Component, error)

// draw is a page with the counter loaded. A form that goes through leads to the address, which then says what it did.
func (h *Handlers) draw(c echo.Context, address string, content page) web.Draw {
	return func(form ui.Form) (screen web.Screen, err error) {
		if screen.Address = address; address != "" && form.Refusal == nil {
			if line, ok := seenLine(c); ok {
				screen.Address = fmt.Sprint(address, "?after=", line)
			}
			return screen, nil
		}
		counter, err := h.counter(c, form)
		if err == nil {
			screen.Page, err = content(c, counter)
		}
		return screen, err
	}
}

func (h *Handlers) show(content page) echo.HandlerFunc {
	return func(c echo.Context) error { return web.Respond(c, nil, h.draw(c, "", content)) }
}

// counter loads what every page of the shop shows about its visitor.
func (h *Handlers) counter(c echo.Context, form ui.Form) (counter view.Counter, err error) {
	ctx, player := c.Request().Context(), web.Player(c)
	counter = view.Counter{Account: web.Who(c).Account, Token: ids.New(), Form: form}
	look, err := h.Looks.Look(ctx, player)
	if err != nil {
		return counter, err
	}
	counter.Look = wardrobe.Worn(look, web.Who(c).Nickname.Animal())
	if counter.Gifts, err = h.Store.GiftsWaiting(ctx, player); err != nil || !counter.Account {
		return counter, err
	}
	if counter.Owned, err = h.Store.OwnedItems(ctx, player); err != nil {
		return counter, err
	}
	seen, asked := seenLine(c)
	lines := 1
	if asked {
		lines = perPage
	}
	latest, err := h.Store.Ledger(ctx, player, 0, lines)
	if len(latest) > 0 {
		counter.Last = latest[0]
	}
	if asked {
		counter.Fresh = slices.DeleteFunc(latest, func(e shop.Entry) bool { return e.Line <= seen })
	}
	return counter, err
}

// seenLine is the ledger's last line when a form was drawn. What follows it is that form's
// receipt, which a second tap therefore shows just as the first would have.
func seenLine(c echo.Context) (line int, ok bool) {
	line, err := strconv.Atoi(c.FormValue("after"))
	return line, err == nil
}

// tokenOf tells one press of a button from the next. A form without one always counts.
func tokenOf(c echo.Context) (string, error) {
	token := c.FormValue("token")
	if token == "" {
		return ids.New(), nil
	}
	if !ids.Valid(token) {
		return "", echo.ErrBadRequest
	}
	return token, nil
}
