package lobby

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/tables"
	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/live"
	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/typed"
	"parlour/models/updown"
	"parlour/models/updown/wardrobe"
	"parlour/views/ui"
	view "parlour/views/updown"
)

const listedTables = 30

var (
	errVisibility = refusal.New("updown.bad_visibility")
	errSpecials   = refusal.New("specials.bad_setting")
)

func (h *handlers) menu(c echo.Context) error { return web.Respond(c, nil, h.drawMenu(c)) }

func (h *handlers) drawMenu(c echo.Context) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		ctx, player, menu := c.Request().Context(), web.Player(c), view.Menu{Form: form}
		var failures [3]error
		menu.Tables, failures[0] = h.tables.Public(ctx, listedTables)
		menu.OwnTables, failures[1] = h.tables.OpenTo(ctx, player)
		menu.Record, failures[2] = h.store.RecordOf(ctx, player)
		err := cmp.Or(cmp.Or(failures[:]...), h.addWallet(c, &menu))
		return web.Screen{Page: view.MenuPage(menu)}, err
	}
}

// addWallet asks only for what this visitor can have: a guest has no Diamonds, and no gifts before a game.
func (h *handlers) addWallet(c echo.Context, menu *view.Menu) (err error) {
	ctx, player, who := c.Request().Context(), web.Player(c), web.Who(c)
	look, err := h.store.Look(ctx, player)
	if err != nil {
		return err
	}
	menu.Figure = view.Figure(who.Nickname, wardrobe.Worn(look, who.Nickname.Animal()).Code())
	if who.Account {
		if menu.Diamonds, err = h.shop.Diamonds(ctx, player); err != nil {
			return err
		}
	}
	if who.Account || menu.Record.Games > 0 {
		menu.Gifts, err = h.shop.GiftsWaiting(ctx, player)
	}
	return err
}

func (h *handlers) menuEvents(c echo.Context) error {
	return h.streams.Serve(c, sse.Feed{Topic: tables.ListTopic(updown.Kind), Next: func(change *live.Change) (sse.Event, error) {
		open, err := live.Once(change, "tables", func() ([]table.Listing, error) { return h.tables.Public(c.Request().Context(), listedTables) })
		return sse.Event{Content: sse.Shared(change, "list", ui.Update("lobbies", view.Lobbies(open)))}, err
	}})
}

func (h *handlers) create(c echo.Context) error {
	settings, err := readSettings(c)
	if err != nil {
		return web.Respond(c, err, h.drawMenu(c))
	}
	return h.tables.Open(c, func(host table.Player, at table.Moment) (*updown.Table, error) {
		return updown.NewTable(ids.New(), settings, host, at.Now), nil
	})
}

// readSettings fails only with refusals.
func readSettings(c echo.Context) (updown.Settings, error) {
	seats, badSeats := typed.OptionalNumber(c.FormValue("seats"), updown.MinSeats, updown.MaxSeats, updown.DefaultSeats)
	seconds, badSeconds := typed.OptionalNumber(c.FormValue("seconds"), updown.MinSeconds, updown.MaxSeconds, updown.DefaultSeconds)
	visibility, specials := c.FormValue("visibility"), c.FormValue("specials")
	settings := updown.Settings{Seats: seats, Seconds: seconds, Public: visibility == "public", NoSpecials: specials == "off"}
	var badName error
	if !slices.Contains([]string{"", "link", "public"}, visibility) {
		return settings, errVisibility
	}
	if !slices.Contains([]string{"", "on", "off"}, specials) {
		return settings, errSpecials
	}
	if err := tables.PublicAllowed(c.Request().Context()); err != nil && settings.Public {
		return settings, err
	}
	if name := typed.Tidy(c.FormValue("name")); name != "" && !settings.Public {
		settings.Name, badName = typed.Name(name, updown.MaxNameLength)
	}
	return settings, cmp.Or(refusal.InField("name", badName), refusal.InField("seats", badSeats), refusal.InField("seconds", badSeconds))
}
