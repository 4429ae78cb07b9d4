package updown

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/shuffle"
	"parlour/models/updown"
	view "parlour/views/updown"
)

func (h *Handlers) show(c echo.Context) error {
	table, err := h.store.Table(c.Request().Context(), idOf(c))
	return h.answer(c, table, err)
}

// backToTable serves an action's address, where a refusal leaves a browser without scripts.
func backToTable(c echo.Context) error {
	return web.Redirect(c, view.TableAddress(url.PathEscape(idOf(c))))
}

func (h *Handlers) join(c echo.Context) error {
	player, err := h.ensurePlayer(c)
	if err != nil {
		return err
	}
	table, err := h.seat(c.Request().Context(), idOf(c), player)
	return h.answer(c, table, err)
}

func (h *Handlers) leave(c echo.Context) error {
	if err := h.unseat(c.Request().Context(), idOf(c), web.Player(c)); err != nil {
		return err
	}
	if c.FormValue("to") == "gifts" {
		return web.Redirect(c, view.GiftsAddress)
	}
	return web.Redirect(c, "/updown")
}

func (h *Handlers) start(c echo.Context) error {
	player := web.Player(c)
	return h.act(c, func(table *updown.Table, at updown.Moment) error { return table.Start(player, at) })
}

func (h *Handlers) addEntropy(c echo.Context) error {
	player := web.Player(c)
	entropy, err := shuffle.ParseEntropy(c.FormValue("entropy"))
	if err != nil {
		return h.answer(c, nil, err)
	}
	table, err := h.change(c.Request().Context(), idOf(c), func(table *updown.Table, at updown.Moment) error {
		return table.AddEntropy(player, entropy, at.Now)
	})
	if err == nil && wantsLittle(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return h.answer(c, table, err)
}

func (h *Handlers) play(c echo.Context) error {
	player, round := web.Player(c), c.FormValue("round")
	guess, err := updown.ParseGuess(c.FormValue("card"))
	if err != nil {
		return h.answer(c, nil, err)
	}
	table, err := h.change(c.Request().Context(), idOf(c), func(table *updown.Table, at updown.Moment) error {
		return table.Play(player, round, guess, at)
	})
	if err == nil && c.FormValue("shown") == strconv.Itoa(table.Version) {
		pick := view.OwnPick(h.seenBy(player, table, table.Sight()))
		return web.Answer(c, web.Screen{Address: view.TableAddress(table.ID), Fragment: pick}, nil)
	}
	if err == nil && table.Round.Token != round && wantsLittle(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return h.answer(c, table, err)
}

// wantsLittle reports whether the page leaves it to its stream to bring the table.
func wantsLittle(c echo.Context) bool { return c.Request().Header.Get("Prefer") == "return=minimal" }

func (h *Handlers) act(c echo.Context, apply move) error {
	table, err := h.change(c.Request().Context(), idOf(c), apply)
	return h.answer(c, table, err)
}

// answer shows the table after a move, or as it is now if the move was refused.
func (h *Handlers) answer(c echo.Context, table *updown.Table, outcome error) error {
	refused, err := web.Split(outcome)
	if refused != nil {
		table, err = h.store.Table(c.Request().Context(), idOf(c))
	}
	if errors.Is(err, refusal.ErrNotFound) || err == nil && table.Phase == updown.Closed {
		if web.Partial(c) {
			return web.Render(c, http.StatusNotFound, view.Closed())
		}
		return web.Render(c, http.StatusNotFound, view.ClosedPage())
	}
	if err != nil {
		return err
	}
	seen := h.seenBy(web.Player(c), table, table.Sight())
	seen.Refusal = refused
	if !web.Partial(c) {
		if err := h.addChatter(c, table, &seen); err != nil {
			return err
		}
	}
	screen := web.Screen{Address: view.TableAddress(table.ID), Page: view.TablePage(seen), Fragment: view.TableFragment(seen)}
	return web.Answer(c, screen, refused)
}

func (h *Handlers) seenBy(player string, table *updown.Table, sight updown.Sight) view.Table {
	return view.Table{Sight: sight, Own: table.OwnSight(player), Seconds: updown.SecondsLeft(table.Deadline, h.now())}
}
