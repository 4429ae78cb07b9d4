package lobby

import (
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/shuffle"
	"parlour/models/table"
	"parlour/models/updown"
	"parlour/views/ui"
	view "parlour/views/updown"
)

func (h *handlers) leave(c echo.Context) error {
	if c.FormValue("to") != "gifts" {
		return h.leaveTable(c)
	}
	player := web.Player(c)
	if err := h.tables.ChangeAll(c.Request().Context(), player, func(t *updown.Table, at table.Moment) { t.Leave(player, at) }); err != nil {
		return err
	}
	return web.Redirect(c, view.GiftsAddress)
}

// leaveTable leads to the result if leaving has ended the game.
func (h *handlers) leaveTable(c echo.Context) error {
	t, err := h.tables.Play(c, func(t *updown.Table, player string, at table.Moment) error {
		t.Leave(player, at)
		return nil
	})
	switch {
	case err != nil && !errors.Is(err, refusal.ErrNotFound):
		return err
	case err == nil && t.Changes.Result != nil && t.Game.Life(web.Player(c)) != nil:
		return web.Redirect(c, view.ReplayAddress(t.Game.ID, ""))
	}
	return web.Redirect(c, "/updown")
}

func (h *handlers) addEntropy(c echo.Context) error {
	entropy, err := shuffle.ParseEntropy(c.FormValue("entropy"))
	if err != nil {
		return h.tables.Respond(c, nil, err)
	}
	t, err := h.tables.Play(c, func(t *updown.Table, player string, at table.Moment) error {
		return t.AddEntropy(player, entropy, at.Now)
	})
	if err == nil && web.WantsLittle(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return h.tables.Respond(c, t, err)
}

func (h *handlers) play(c echo.Context) error {
	round := c.FormValue("round")
	guess, err := updown.ParseGuess(c.FormValue("card"))
	if err != nil {
		return h.tables.Respond(c, nil, err)
	}
	t, err := h.tables.Play(c, func(t *updown.Table, player string, at table.Moment) error { return t.Play(player, round, guess, at) })
	switch {
	case err != nil:
	case c.FormValue("shown") == strconv.Itoa(t.Plays):
		return web.Respond(c, nil, func(ui.Form) (web.Screen, error) {
			return web.Screen{Address: view.TableAddress(t.ID), Fragment: view.OwnPick(h.seenBy(web.Player(c), t, t.View()))}, nil
		})
	case t.Round.Token != round && web.WantsLittle(c):
		return c.NoContent(http.StatusNoContent)
	}
	return h.tables.Respond(c, t, err)
}

func (h *handlers) screen(c echo.Context, t *updown.Table, form ui.Form) (_ web.Screen, err error) {
	seen := h.seenBy(web.Player(c), t, t.View())
	if seen.Refusal = form.RefusalAt(""); !web.Partial(c) {
		seen.Company, err = h.tables.View(c, t, form), h.addChatter(c, t, &seen)
	}
	return web.Screen{Page: view.TablePage(seen), Fragment: view.TableFragment(seen)}, err
}

func (h *handlers) seenBy(player string, t *updown.Table, public updown.View) view.Table {
	return view.Table{View: public, Own: t.OwnView(player), Seconds: table.SecondsLeft(t.Deadline, h.now())}
}

// partKey names a part of a page as it is in one second of the countdown.
type partKey struct {
	part    any
	seconds int
}

// events sends the least that brings a page up to date: the countdown, the picks, or the whole table.
func (h *handlers) events(c echo.Context) func(*live.Change, *updown.Table) (sse.Event, error) {
	player, version, picks := web.Player(c), -1, 0
	sse.Add(c, h.chatterFeed(web.ID(c), player))
	return func(change *live.Change, t *updown.Table) (event sse.Event, _ error) {
		public, _ := live.Once(change, "view", func() (updown.View, error) { return t.View(), nil })
		seen := h.seenBy(player, t, public)
		seen.Share = func(key any, part templ.Component) templ.Component {
			return sse.Shared(change, partKey{key, seen.Seconds}, part)
		}
		switch event.Content = view.Tick(public, seen.Seconds); {
		case t.Plays != version:
			event.Content = ui.Update("table", view.TableFragment(seen))
		case len(t.Round.Moves) != picks:
			event.Content = templ.Join(sse.Shared(change, "picks", view.Picks(public)), event.Content)
		}
		if version, picks = t.Plays, len(t.Round.Moves); !t.Resting() && seen.Seconds > 0 {
			event.Again = t.Deadline.Sub(h.now()) - time.Duration(seen.Seconds-1)*time.Second
		}
		return event, nil
	}
}
