package updown

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/ids"
	"parlour/models/live"
	"parlour/models/refusal"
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

func (h *Handlers) menu(c echo.Context) error { return h.showMenu(c, nil) }

func (h *Handlers) showMenu(c echo.Context, refused *refusal.Error) error {
	ctx, player := c.Request().Context(), web.Player(c)
	tables, err := h.store.PublicTables(ctx, listedTables)
	if err != nil {
		return err
	}
	own, err := h.store.TablesOf(ctx, player)
	if err != nil {
		return err
	}
	record, err := h.store.RecordOf(ctx, player)
	if err != nil {
		return err
	}
	menu := view.Menu{Tables: tables, OwnTables: own, Record: record, Form: web.Refused(c, refused)}
	if err := h.addBelongings(c, &menu); err != nil {
		return err
	}
	return web.Answer(c, web.Screen{Page: view.MenuPage(menu)}, refused)
}

// addBelongings asks only for what this visitor can have: a guest has no Diamonds, and no gifts before a game.
func (h *Handlers) addBelongings(c echo.Context, menu *view.Menu) (err error) {
	ctx, player, who := c.Request().Context(), web.Player(c), web.Who(c)
	look, err := h.store.Look(ctx, player)
	if err != nil {
		return err
	}
	menu.Figure = view.Figure(who.Nickname, wardrobe.Worn(look, who.Nickname.Animal()).Code())
	if who.Account {
		if menu.Diamonds, err = h.store.Diamonds(ctx, player); err != nil {
			return err
		}
	}
	if who.Account || menu.Record.Games > 0 {
		menu.Gifts, err = h.store.GiftsWaiting(ctx, player)
	}
	return err
}

func (h *Handlers) menuEvents(c echo.Context) error {
	return h.streams.Serve(c, menuTopic, func(change *live.Change, _ bool) (web.Event, error) {
		tables, err := live.Once(change, "tables", func() ([]updown.Listing, error) {
			return h.store.PublicTables(c.Request().Context(), listedTables)
		})
		return web.Event{Content: web.Shared(change, "list", ui.Update("lobbies", view.Lobbies(tables)))}, err
	})
}

func (h *Handlers) create(c echo.Context) error {
	settings, err := readSettings(c)
	if err != nil {
		return h.showMenu(c, refusal.From(err))
	}
	host, err := h.ensurePlayer(c)
	if err != nil {
		return err
	}
	table := updown.NewTable(ids.New(), settings, host, h.now())
	if err := h.open(c.Request().Context(), table); err != nil {
		return err
	}
	return web.Redirect(c, view.TableAddress(table.ID))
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
	if settings.Public && ui.IsOff(c.Request().Context(), "lobbies") {
		return settings, refusal.New("news.lobbies_closed")
	}
	if name := typed.Tidy(c.FormValue("name")); name != "" && !settings.Public {
		settings.Name, badName = typed.Name(name, updown.MaxNameLength)
	}
	return settings, cmp.Or(refusal.InField("name", badName), refusal.InField("seats", badSeats), refusal.InField("seconds", badSeconds))
}
