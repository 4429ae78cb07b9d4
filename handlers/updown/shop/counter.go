package shop

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/updown/shop"
	"parlour/models/updown/wardrobe"
	view "parlour/views/updown/shop"
)

// page is how many gifts, or lines of the ledger, are shown at once.
const page = 50

// counter loads what every page of the shop shows about its visitor.
func (h *Handlers) counter(c echo.Context, refused *refusal.Error) (counter view.Counter, err error) {
	ctx, player := c.Request().Context(), web.Player(c)
	counter = view.Counter{Account: web.Who(c).Account, Token: ids.New(), Form: web.Refused(c, refused)}
	look, err := h.Store.Look(ctx, player)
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
		lines = page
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

// toReceipt leads from a form that went through to a page that says what it did.
func toReceipt(c echo.Context, address string) error {
	if line, ok := seenLine(c); ok {
		address = fmt.Sprint(address, "?after=", line)
	}
	return web.Redirect(c, address)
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

func show(c echo.Context, counter view.Counter, content templ.Component) error {
	return web.Answer(c, web.Screen{Page: content}, counter.Form.Refusal)
}

// showAgain answers a form that was refused with its page. Any other failure goes on to the error page.
func showAgain(c echo.Context, err error, page func(echo.Context, *refusal.Error) error) error {
	if refused := refusal.From(err); refused != nil {
		return page(c, refused)
	}
	return err
}
