package cotuong

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/typed"
	view "parlour/views/cotuong"
	"parlour/views/ui"
)

const (
	listedChallenges = 50
	maxIncrement     = 180
)

// readClock reads the time for a game, and whether it is rated. A menu sends the field "clock": "300+3", or "3d" for days.
func readClock(c echo.Context) (table.Options, error) {
	pace, increment, _ := strings.Cut(strings.ReplaceAll(c.FormValue("clock"), " ", "+"), "+")
	options, err := tables.ReadPace(c, pace)
	if err == nil && options[table.Seconds] > 0 {
		options[table.Increment], err = typed.OptionalNumber(cmp.Or(c.FormValue(table.Increment), increment), 0, maxIncrement, 0)
	}
	if typed.Yes(c.FormValue(cotuong.Rated)) && web.Who(c).Account {
		options[cotuong.Rated] = 1
	}
	return options, err
}

// challenges loads the public matches that wait for an opponent.
func (h *handlers) challenges(ctx context.Context) (open []*cotuong.Match, err error) {
	if ui.IsOff(ctx, "lobbies") {
		return nil, nil
	}
	listings, err := h.matches.Public(ctx, listedChallenges)
	for _, listing := range listings {
		if listing.Started() {
			break
		}
		if match, gone := h.matches.Load(ctx, listing.ID); gone == nil && match.Waiting() {
			open = append(open, match)
		}
	}
	return open, err
}

func (h *handlers) lobby(c echo.Context) error { return web.Respond(c, nil, h.drawLobby(c)) }

func (h *handlers) drawLobby(c echo.Context) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		open, err := h.challenges(c.Request().Context())
		return web.Screen{Page: view.LobbyPage(open, web.Player(c), form)}, err
	}
}

func (h *handlers) lobbyEvents(c echo.Context) error {
	return h.deps.Streams.Serve(c, sse.Feed{Topic: tables.ListTopic(cotuong.MatchKind), Next: func(change *live.Change) (sse.Event, error) {
		open, err := live.Once(change, "challenges", func() ([]*cotuong.Match, error) { return h.challenges(context.WithoutCancel(c.Request().Context())) })
		return sse.Event{Content: ui.Update("challenges", view.Challenges(open, web.Player(c)))}, err
	}})
}

// pair takes up a challenge with the same clock, or else puts one into the lobby.
func (h *handlers) pair(c echo.Context) error {
	options, err := readClock(c)
	if err := cmp.Or(tables.PublicAllowed(c.Request().Context()), err); err != nil {
		return web.Respond(c, err, h.drawLobby(c))
	}
	open, unread := h.challenges(c.Request().Context())
	last, err := h.recent(c, 1)
	if err := cmp.Or(unread, err); err != nil {
		return err
	}
	for _, match := range open {
		if !match.Suits(options, web.Who(c).Account) {
			continue
		}
		if _, err := h.seat(c, match.ID); err == nil { // it may be their own, after a second tap
			return web.Redirect(c, view.Address(match.ID))
		} else if !errors.Is(err, table.ErrFull) && !errors.Is(err, refusal.ErrNotFound) {
			return err
		}
	}
	return h.matches.Open(c, func(host table.Player, at table.Moment) (*cotuong.Match, error) {
		match := cotuong.NewMatch(at.GameID, cotuong.NewGame(board.Start()), host, board.Side(at.Seed[0]%2), last.Settings)
		match.Options, match.Public = options, true
		return match, nil
	})
}
