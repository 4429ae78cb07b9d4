package cotuong

import (
	"fmt"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/offline"
	"parlour/handlers/web"
	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/ids"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/cotuong"
	"parlour/views/ui"
)

func matchTopic(id string) string { return "cotuong/" + id }

// match loads a game by link for its players, and for anybody while a seat is free.
func (h *handlers) match(c echo.Context) (*cotuong.Match, error) {
	c.Response().Header().Del(offline.KeepHeader) // yesterday's position would pass for the present one
	if !ids.Valid(c.Param("id")) {
		return nil, refusal.ErrNotFound
	}
	match, err := h.matches.Match(c.Request().Context(), c.Param("id"))
	if err != nil {
		return nil, err
	}
	if _, seated := match.SideOf(web.Player(c)); !seated && !match.Waiting() {
		return nil, refusal.ErrNotFound
	}
	return match, nil
}

func (h *handlers) invite(c echo.Context, game cotuong.Game, side board.Side, settings cotuong.Settings) error {
	player, name, err := web.EnsurePlayer(c)
	if err != nil {
		return err
	}
	match := cotuong.NewMatch(ids.New(), game, cotuong.Seat{Player: player, Nickname: name, Settings: settings}, side)
	if err := h.matches.CreateMatch(c.Request().Context(), match, h.deps.Now()); err != nil {
		return err
	}
	return web.Redirect(c, view.Address(match.ID))
}

// changed saves a player's action and tells both pages. With a refusal it also returns the present state.
func (h *handlers) changed(c echo.Context, player string, action func(*cotuong.Match, string) error) (*cotuong.Match, error) {
	if _, err := h.match(c); err != nil {
		return nil, err
	}
	match, err := h.matches.ChangeMatch(c.Request().Context(), c.Param("id"), h.deps.Now(), func(m *cotuong.Match) error { return action(m, player) })
	if err == nil {
		h.deps.Streams.Publish(matchTopic(match.ID))
	}
	return match, err
}

// change needs no version: taking turns is what stops a double tap, and the opponent's settings must not.
func (h *handlers) change(action func(*cotuong.Match, string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		match, err := h.changed(c, web.Player(c), action)
		if failed(err) {
			return err
		}
		return answer(c, matchView(match, web.Player(c)), err)
	}
}

func (h *handlers) moveInMatch(c echo.Context) error {
	return h.change(func(m *cotuong.Match, player string) error { return m.Move(player, c.FormValue("move")) })(c)
}

func (h *handlers) answerTakeback(c echo.Context) error {
	return h.change(func(m *cotuong.Match, player string) error {
		return m.AnswerTakeback(player, typed.Yes(c.FormValue("grant")))
	})(c)
}

func (h *handlers) configureSeat(adjust adjustment) echo.HandlerFunc {
	return func(c echo.Context) error {
		return h.change(func(m *cotuong.Match, player string) error {
			side, _ := m.SideOf(player) // Configure refuses whoever has none
			settings, err := adjust(c, m.Seats[side].Settings)
			if err != nil {
				return err
			}
			return m.Configure(player, settings)
		})(c)
	}
}

// join ends in a fresh page, whose stream knows the new guest.
func (h *handlers) join(c echo.Context) error {
	if _, err := h.match(c); err != nil {
		return err
	}
	last, err := h.recent(c, 1)
	if err != nil {
		return err
	}
	player, name, err := web.EnsurePlayer(c)
	if err != nil {
		return err
	}
	match, err := h.changed(c, player, func(m *cotuong.Match, player string) error {
		if err := m.Join(player, name); err != nil || len(last.Games) == 0 {
			return err // a newcomer keeps the settings that the host chose
		}
		return m.Configure(player, last.Settings)
	})
	if err != nil {
		return err
	}
	return web.Redirect(c, view.Address(match.ID))
}

func (h *handlers) rematch(c echo.Context) error {
	match, err := h.changed(c, web.Player(c), func(m *cotuong.Match, player string) error { return m.Rematch(player, ids.New()) })
	if err != nil {
		return err
	}
	return web.Redirect(c, view.Address(match.Next))
}

// events leaves a page alone until the game differs from the one it has seen, for it may have a sheet open.
func (h *handlers) events(c echo.Context) error {
	player, loaded, seen := web.Player(c), c.QueryParam("seen"), ""
	return h.deps.Streams.Serve(c, matchTopic(c.Param("id")), func(*live.Change, bool) (web.Event, error) {
		match, err := h.match(c)
		if err != nil {
			return web.Event{}, err
		}
		game := matchView(match, player)
		// Not the version, which also counts the opponent's settings.
		sight := fmt.Sprint(game.Written(cotuong.ICCS), game.Outcome(), game.Settings, *game.Link)
		current := sight == seen || loaded == strconv.Itoa(match.Version)
		if seen = sight; current {
			return web.Event{}, nil
		}
		return web.Event{Content: ui.Update("game", view.Table(game))}, nil
	})
}
