// Package rankings draws Up and Down's rankings and clans.
package rankings

import (
	"context"
	"slices"
	"strings"

	"parlour/models/refusal"
	"parlour/models/updown/rankings"
	"parlour/views/ui"
)

// The rankings' pages.
const (
	Address        = "/updown/rankings"
	TopAddress     = Address + "/top"
	StreaksAddress = Address + "/streaks"
)

// ClansAddress is the ranking of one kind of clan.
func ClansAddress(kind string) string { return Address + "/clans/" + kind }

// IconFlag stands for clans.
const IconFlag ui.Glyph = "M5 21V4M5 4h14l-3 4.5 3 4.5H5"

const (
	iconFlame ui.Glyph = "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 1 1 1 2 2 2 0-3 0-6 2-9z"

	podiumSteps = 3
	// nearAbove is how many better players show before one's own line. The others are folded, so that it is in sight.
	nearAbove = 3
)

type tab struct {
	address, title string
	icon           ui.Glyph
}

var (
	pointsTab  = tab{Address, "updown.total_points", ui.IconCrown}
	streaksTab = tab{StreaksAddress, "rankings.streaks", iconFlame}
	clansTab   = tab{ClansAddress(rankings.Country), "rankings.clans", IconFlag}

	tabs = []tab{pointsTab, streaksTab, clansTab}
)

// Visitor is whoever looks at a ranking.
type Visitor struct {
	Account bool
	rankings.Standing
}

// Listed reports whether the visitor has a place.
func (v Visitor) Listed() bool { return v.Account && v.Played && !v.Hidden }

// League is the page of one kind of clan.
type League struct {
	Visitor Visitor
	Kinds   []rankings.Kind
	Kind    rankings.Kind
	Choices []rankings.Clan // by name
	Ranked  []rankings.Clan
	Refusal *refusal.Error
}

func (l League) backed() (rankings.Clan, bool) {
	if i := slices.IndexFunc(l.Ranked, func(clan rankings.Clan) bool { return clan.Backed }); i >= 0 {
		return l.Ranked[i], true
	}
	return rankings.Clan{}, false
}

var kindTexts = map[string]struct{ title, question string }{
	rankings.Country:  {"rankings.kind.country", "rankings.ask.country"},
	rankings.Platform: {"rankings.kind.platform", "rankings.ask.platform"},
	rankings.VIP:      {"rankings.kind.vip", "rankings.ask.vip"},
}

// KindName words a kind of clan.
func KindName(ctx context.Context, kind rankings.Kind) string {
	if texts, builtIn := kindTexts[kind.ID]; builtIn {
		return ui.T(ctx, texts.title)
	}
	return kind.Name
}

func question(ctx context.Context, kind rankings.Kind) string {
	if texts, builtIn := kindTexts[kind.ID]; builtIn {
		return ui.T(ctx, texts.question)
	}
	return ui.T(ctx, "rankings.ask.other")
}

// renamed has the names that golang.org/x/text has out of date, or in a long form that nobody would look under.
var renamed = map[string]string{
	"MK": "rankings.north_macedonia", "SZ": "rankings.eswatini", "TR": "rankings.turkiye", "HK": "rankings.hong_kong", "MO": "rankings.macao",
}

// Countries lists the countries and regions in the visitor's language.
func Countries(ctx context.Context) []rankings.Clan {
	countries := rankings.Countries(ui.VisitOf(ctx).Language.Code)
	for i, country := range countries {
		countries[i].Name = strings.ReplaceAll(country.Name, "ß", "ss") // the site's German is Swiss
		if key, ok := renamed[country.ID]; ok {
			countries[i].Name = ui.T(ctx, key)
		}
	}
	return countries
}

// emblem is the letters on a clan's banner.
func emblem(kind rankings.Kind, clan rankings.Clan) string {
	if kind.ID == rankings.Country {
		return clan.ID
	}
	letters := []rune(clan.Name)
	return string(letters[:min(2, len(letters))])
}
