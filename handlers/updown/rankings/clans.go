package rankings

import (
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/typed"
	"parlour/models/updown/rankings"
	"parlour/views/ui"
	view "parlour/views/updown/rankings"
)

var errGuest = refusal.New("rankings.needs_account")

func (h *Handlers) clans(c echo.Context) error {
	league, err := h.league(c)
	if err != nil {
		return err
	}
	return web.Show(c, view.Clans(league))
}

func (h *Handlers) back(c echo.Context) error {
	league, err := h.league(c)
	if err != nil {
		return err
	}
	wanted := typed.Tidy(c.FormValue("clan"))
	chosen := slices.IndexFunc(league.Choices, func(clan rankings.Clan) bool { return strings.EqualFold(clan.ID, wanted) })
	switch {
	case !league.Visitor.Account:
		err = errGuest
	case chosen >= 0:
		err = h.Store.BackClan(c.Request().Context(), web.Player(c), league.Kind.ID, league.Choices[chosen].ID)
	case wanted == "":
		err = h.Store.BackClan(c.Request().Context(), web.Player(c), league.Kind.ID, "")
	default:
		err = rankings.ErrNoSuchClan
	}
	league.Refusal = refusal.From(err)
	return web.Respond(c, err, web.Page(view.ClansAddress(league.Kind.ID), func(ui.Form) templ.Component { return view.Clans(league) }))
}

func (h *Handlers) league(c echo.Context) (league view.League, err error) {
	ctx := c.Request().Context()
	if league.Kinds, err = h.Store.ClanKinds(ctx); err != nil {
		return league, err
	}
	if league.Kind, err = rankings.FindKind(league.Kinds, c.Param("kind")); err != nil {
		return league, err
	}
	if league.Visitor, err = h.visitor(c, 0); err != nil {
		return league, err
	}
	if league.Kind.ID == rankings.Country {
		league.Choices = view.Countries(ctx)
	} else if league.Choices, err = h.Store.Clans(ctx, league.Kind.ID); err != nil {
		return league, err
	}
	league.Choices = slices.DeleteFunc(league.Choices, func(clan rankings.Clan) bool { return clan.Hidden })
	rankings.SortByName(league.Choices, ui.VisitOf(ctx).Language.Code)
	tallies, err := h.Store.ClanTallies(ctx, league.Kind.ID, web.Player(c))
	for i, clan := range league.Choices {
		league.Choices[i].Tally = tallies[clan.ID]
	}
	league.Ranked = rankings.RankClans(league.Choices)
	return league, err
}
