package spinner

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"time"

	"parlour/models/saved"
	"parlour/models/spinner/atlas"
)

const (
	choices   = 4
	saltBytes = 8
	codeBytes = 2
)

// Rounds are the rules of a saved round, whose first move is the spin.
var Rounds = saved.Game[Round, Move]{
	Clone: func(r Round) Round {
		r.Misses = slices.Clip(r.Misses)
		return r
	},
	Kind: "spinner/rounds", Format: 1,
	Start: func() Round { return Round{} },
	Check: func(r Round, move Move) error {
		if r.Country != nil {
			return r.Check(move)
		}
		if move.Spin == nil || move != (Move{Spin: move.Spin}) || !move.Spin.valid() {
			return errUnreadable
		}
		return nil
	},
	Apply: func(r Round, move Move, _ time.Time) Round {
		if move.Spin != nil {
			return move.Spin.round()
		}
		return r.Apply(move)
	},
}

// Spin is the chance of a round.
type Spin struct {
	// Sealed holds the answer and the choices, scrambled against a glance at a
	// device's copy. It is no secret from a programmer: the copy must play offline.
	Sealed  []byte `json:"sealed"`
	Mission string `json:"mission,omitempty"`
	Number  int    `json:"number"`
	Easy    bool   `json:"easy,omitempty"`
}

// Pick spins the globe for a player with these earlier rounds, on one continent or, for "", everywhere.
// It takes a country never seen, or else one without a stamp, or else any; but never the last one again.
func Pick(chance *rand.Rand, mission string, easy bool, earlier []Round, passport Passport) Spin {
	var last Round
	spun := map[*atlas.Country]bool{}
	for _, round := range earlier {
		if spun[round.Country] = true; round.Number > last.Number {
			last = round
		}
	}
	country := shuffled(chance, atlas.InPlay(mission), func(c *atlas.Country) int {
		stars, met := passport.Best[c.Code]
		switch {
		case c == last.Country:
			return 3
		case stars > 0:
			return 2
		case met || spun[c]:
			return 1
		}
		return 0
	})[0]
	codes := country.Code
	for _, choice := range Choices(chance, country, mission) {
		codes += choice.Code
	}
	sealed := append(binary.BigEndian.AppendUint64(nil, chance.Uint64()), codes...)
	return Spin{Sealed: scramble(sealed), Mission: mission, Number: last.Number + 1, Easy: easy}
}

// Choices are a country and three others of the mission, in any order. Those without its animal come first.
func Choices(chance *rand.Rand, country *atlas.Country, mission string) []*atlas.Country {
	four := shuffled(chance, atlas.InPlay(mission), func(c *atlas.Country) int {
		switch {
		case c == country:
			return 0
		case country.SharesAnimal(c):
			return 2
		}
		return 1
	})[:choices]
	return shuffled(chance, four, func(*atlas.Country) int { return 0 })
}

// shuffled orders countries by rank, and by chance within a rank.
func shuffled(chance *rand.Rand, countries []*atlas.Country, rank func(*atlas.Country) int) []*atlas.Country {
	chance.Shuffle(len(countries), func(i, j int) { countries[i], countries[j] = countries[j], countries[i] })
	slices.SortStableFunc(countries, func(a, b *atlas.Country) int { return rank(a) - rank(b) })
	return countries
}

// scramble is its own inverse.
func scramble(sealed []byte) []byte {
	mask, out := sha256.Sum256(sealed[:saltBytes]), slices.Clone(sealed)
	for i := saltBytes; i < len(out); i++ {
		out[i] ^= mask[i-saltBytes]
	}
	return out
}

func (s Spin) round() Round {
	var countries []*atlas.Country
	for code := range slices.Chunk(scramble(s.Sealed)[saltBytes:], codeBytes) {
		countries = append(countries, atlas.Lookup(string(code)))
	}
	round := NewRound(countries[0], countries[1:]...)
	round.Mission, round.Number, round.Easy = s.Mission, s.Number, s.Easy
	return round
}

func (s Spin) valid() bool {
	if len(s.Sealed) != saltBytes+codeBytes*(1+choices) || s.Number < 1 || s.Number > 1<<30 {
		return false
	}
	round := s.round()
	return slices.Contains(atlas.InPlay(s.Mission), round.Country) &&
		slices.Contains(round.Choices, round.Country) && !slices.Contains(round.Choices, nil)
}
