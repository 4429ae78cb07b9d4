package cotuong

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/cotuong"
	"parlour/models/live"
	"parlour/models/table"
	"parlour/models/typed"
	view "parlour/views/cotuong"
	"parlour/views/ui"
)

var matchKind = tables.Kind[*cotuong.Match]{
	Name: cotuong.MatchKind, Path: "/cotuong/games", Menu: "/cotuong", Target: "game",
	New:   func() *cotuong.Match { return &cotuong.Match{} },
	Title: func(ctx context.Context, _ *cotuong.Match) string { return ui.T(ctx, "cotuong.title") },
	Screen: func(c echo.Context, match *cotuong.Match, form ui.Form) (web.Screen, error) {
		return draw(c, matchView(match, web.Player(c)))(form)
	},
	Events: matchEvents,
}

func (h *handlers) matchActions() map[string]echo.HandlerFunc {
	return map[string]echo.HandlerFunc{
		"join": h.join, "leave": h.matches.Leave, "rematch": h.matches.Rematch((*cotuong.Match).Again),
		"flip": h.configureSeat(flipped), "settings": h.configureSeat(chosen),
		"undo":   h.inMatch(func(_ echo.Context, m *cotuong.Match, player string) error { return m.AskTakeback(player) }),
		"resign": h.inMatch(func(_ echo.Context, m *cotuong.Match, player string) error { return m.Resign(player) }),
		"moves": h.inMatch(func(c echo.Context, m *cotuong.Match, player string) error {
			return m.Move(player, c.FormValue("move"))
		}),
		"takeback": h.inMatch(func(c echo.Context, m *cotuong.Match, player string) error {
			return m.AnswerTakeback(player, typed.Yes(c.FormValue("grant")))
		}),
	}
}

// inMatch needs no version: taking turns is what stops a double tap, and the opponent's settings must not.
func (h *handlers) inMatch(rule func(c echo.Context, m *cotuong.Match, player string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		return h.matches.Action(func(m *cotuong.Match, player string, _ table.Moment) error { return rule(c, m, player) })(c)
	}
}

func (h *handlers) configureSeat(adjust adjustment) echo.HandlerFunc {
	return h.inMatch(func(c echo.Context, m *cotuong.Match, player string) error {
		side, _ := m.SideOf(player) // Configure refuses whoever has none
		settings, err := adjust(c, m.Sides[side].Settings)
		if err != nil {
			return err
		}
		return m.Configure(player, settings)
	})
}

// join ends in a fresh page, whose stream knows the new guest.
func (h *handlers) join(c echo.Context) error {
	last, unread := h.recent(c, 1)
	player, err := h.matches.Player(c)
	if err := cmp.Or(unread, err); err != nil {
		return err
	}
	match, err := h.matches.Play(c, func(m *cotuong.Match, _ string, at table.Moment) error {
		if err := m.Join(player, at); err != nil || len(last.Games) == 0 {
			return err // a newcomer keeps the settings that the host chose
		}
		return m.Configure(player.ID, last.Settings)
	})
	if err != nil {
		return h.matches.Respond(c, match, err)
	}
	return web.Redirect(c, view.Address(match.ID))
}

// matchEvents leaves a page alone until the game differs from the one it has seen, for it may have a sheet open.
func matchEvents(c echo.Context) func(*live.Change, *cotuong.Match) (sse.Event, error) {
	seen := ""
	return func(_ *live.Change, match *cotuong.Match) (sse.Event, error) {
		game := matchView(match, web.Player(c))
		// Not the version, which also counts the opponent's settings.
		shown := fmt.Sprint(game.Written(cotuong.ICCS), game.Outcome(), game.Settings, *game.Link)
		current := shown == seen || c.QueryParam("seen") == strconv.Itoa(match.Version)
		if seen = shown; current {
			return sse.Event{}, nil
		}
		return sse.Event{Content: ui.Update("game", view.Table(game))}, nil
	}
}
