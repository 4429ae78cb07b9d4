package spinner

import (
	"maps"
	"slices"
	"time"

	"parlour/models/ids"
	"parlour/models/saved"
	"parlour/models/spinner/atlas"
)

// Levels are the stars that each explorer level takes.
var Levels = []int{0, 6, 18, 40, 75, 120, 165}

// Passports are the rules of a player's journal of finished rounds.
var Passports = saved.Game[Passport, Result]{
	Kind: "spinner/passport", Format: 1, Merges: true,
	Start: func() Passport {
		return Passport{Best: map[string]int{}, Badges: map[string]string{}, News: map[string]News{}}
	},
	Clone: func(p Passport) Passport {
		p.Best, p.Badges, p.News = maps.Clone(p.Best), maps.Clone(p.Badges), maps.Clone(p.News)
		return p
	},
	Check: func(_ Passport, result Result) error {
		country := atlas.Lookup(result.Country)
		if !ids.Valid(result.Round) || country == nil || !country.InPlay() || result.Stars < 0 || result.Stars > Clues {
			return errUnreadable
		}
		return nil
	},
	Apply: func(p Passport, result Result, _ time.Time) Passport { return p.with(result) },
}

// Result is a finished round.
type Result struct {
	Round   string `json:"round"`
	Country string `json:"country"`
	Stars   int    `json:"stars"` // 0 if it was lost
	Easy    bool   `json:"easy,omitempty"`
}

// Result is what a finished round with this id adds to a passport.
func (r Round) Result(id string) Result {
	return Result{Round: id, Country: r.Country.Code, Stars: r.Stars(), Easy: r.Easy}
}

// Passport is all that a player has found.
type Passport struct {
	Best   map[string]int    // the most stars for each country met; above 0 it is a stamp
	Badges map[string]string // the round that earned each
	News   map[string]News   // by round
	Stars  int               // the sum of Best
	Stamps int

	streak, typed int
}

// News is what one round brought.
type News struct {
	Stamp    bool
	Level    int // the level reached, or 0
	Missions []string
}

// Badges are in the order in which a passport shows them.
var Badges = []string{"first", "sharp", "comeback", "streak", "speller", "continents", "twenty", "world"}

// Level counts from 0.
func (p Passport) Level() int {
	level, exactly := slices.BinarySearch(Levels, p.Stars)
	if exactly {
		return level
	}
	return level - 1
}

// Mission counts a continent's stamps, and its countries in play.
func (p Passport) Mission(continent string) (stamps, of int) {
	countries := atlas.InPlay(continent)
	for _, country := range countries {
		stamps += min(p.Best[country.Code], 1)
	}
	return stamps, len(countries)
}

// Has reports whether a round is in the passport.
func (p Passport) Has(round string) bool {
	_, has := p.News[round]
	return has
}

func (p Passport) with(result Result) Passport {
	country := atlas.Lookup(result.Country)
	if p.Has(result.Round) || country == nil {
		return p
	}
	before, met := p.Best[result.Country]
	level := p.Level()
	p.Best[result.Country] = max(before, result.Stars)
	p.Stars += p.Best[result.Country] - before
	news := News{Stamp: before == 0 && result.Stars > 0}
	if p.Level() > level {
		news.Level = p.Level()
	}
	if p.streak++; result.Stars == 0 {
		p.streak = 0
	} else if !result.Easy {
		p.typed++
	}
	everywhere := news.Stamp
	if news.Stamp {
		p.Stamps++
		for _, continent := range atlas.Continents {
			stamps, of := p.Mission(continent)
			if everywhere = everywhere && stamps > 0; stamps == of && country.On(continent) {
				news.Missions = append(news.Missions, continent)
			}
		}
	}
	p.News[result.Round] = news
	for badge, earned := range map[string]bool{
		"first": news.Stamp, "sharp": result.Stars == Clues, "comeback": news.Stamp && met,
		"streak": p.streak >= 5, "speller": p.typed >= 10, "continents": everywhere,
		"twenty": p.Stamps >= 20, "world": news.Stamp && p.Stamps >= len(atlas.InPlay("")),
	} {
		if earned && p.Badges[badge] == "" {
			p.Badges[badge] = result.Round
		}
	}
	return p
}
