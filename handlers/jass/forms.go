package jass

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/models/jass"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/jass"
)

func readMove(c echo.Context, action jass.Action, slate jass.Slate) (jass.Move, error) {
	form, err := c.FormParams()
	if err != nil {
		return jass.Move{}, echo.ErrBadRequest
	}
	move := jass.Move{Do: action, Round: roundNumber(c)}
	switch action {
	case jass.Write, jass.Correct:
		move.Entry, err = readEntry(form)
	case jass.Configure:
		move.Settings, err = readSettings(form)
		move.Settings.NameA = ownName(c, slate, jass.A, move.Settings.NameA)
		move.Settings.NameB = ownName(c, slate, jass.B, move.Settings.NameB)
	case jass.FirstOut, jass.FirstAtBerg:
		move.Team = jass.Team(form.Get("team"))
	}
	return move, err
}

// ownName leaves out a default name that came back untouched, so that it goes on following the language.
func ownName(c echo.Context, slate jass.Slate, team jass.Team, sent *string) *string {
	if sent != nil && slate.Names.Of(team) == "" && *sent == view.DefaultName(c.Request().Context(), team) {
		return nil
	}
	return sent
}

// roundNumber is 0, which no round has, unless the address names one.
func roundNumber(c echo.Context) int {
	number, _ := strconv.Atoi(c.Param("round"))
	return number
}

func readEntry(form url.Values) (jass.Entry, error) {
	entry := jass.Entry{Team: jass.Team(form.Get("team")), Bonus: form.Get("bonus"), Rest: typed.Yes(form.Get("rest"))}
	var badPoints, badMultiplier error
	if entry.Bonus == "" || typed.Tidy(form.Get("points")) != "" {
		entry.Points, badPoints = typed.Number(form.Get("points"), 1, jass.MaxPoints)
	}
	if form.Get("as") == "weis" {
		entry.Rest = false
	}
	if badPoints == nil {
		badPoints = entry.Ambiguity(form.Has("ask") && !form.Has("as"))
	}
	entry.Multiplier, badMultiplier = typed.OptionalNumber(form.Get("multiplier"), 1, jass.MaxMultiplier, 1)
	return entry, cmp.Or(refusal.InField("points", badPoints), refusal.InField("multiplier", badMultiplier))
}

func readSettings(form url.Values) (jass.Settings, error) {
	var settings jass.Settings
	name := func(text string) (string, error) { return typed.Name(text, jass.MaxName) }
	target := func(text string) (int, error) { return typed.Number(text, jass.MinTarget, jass.MaxTarget) }
	yes := func(text string) (bool, error) { return typed.Yes(text), nil }
	err := cmp.Or(
		ifSent(form, "name_a", name, &settings.NameA),
		ifSent(form, "name_b", name, &settings.NameB),
		ifSent(form, "target", target, &settings.Target),
		ifSent(form, "reaches", yes, &settings.Reaches),
		ifSent(form, "turned", yes, &settings.Turned),
	)
	return settings, err
}

func ifSent[T any](form url.Values, field string, read func(string) (T, error), setting **T) error {
	if !form.Has(field) {
		return nil
	}
	value, err := read(form.Get(field))
	*setting = &value
	return refusal.InField(field, err)
}
