package store_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"parlour/models/account"
	"parlour/models/leaderboard"
	"parlour/models/store/storetest"
	"parlour/models/updown"
	"parlour/models/updown/rankings"
)

// rankedLife is so many wins of so many points each, and then a wrong guess.
func rankedLife(player string, wins, each int) updown.Life {
	turns := slices.Repeat([]updown.Turn{{Guess: updown.Up, Points: each}}, wins)
	return updown.Life{Player: guest(player), Turns: append(turns, updown.Turn{Guess: updown.Down, Points: -4})}
}

// plainPlayer and plainSite keep the rankings in the plainest way.
type plainPlayer struct {
	id, name, clan         string
	points, streak         int
	reached, streakReached int
	played, hidden         bool
	shares                 map[string]int
}

type plainSite struct {
	t          *testing.T
	db         *storetest.Store
	dice       *rand.Rand
	players    []*plainPlayer
	clock      int
	bequeathed map[string]int // to clans, by deleted players
}

func (s *plainSite) tick() int {
	s.clock++
	return s.clock
}

func (s *plainSite) newcomer() *plainPlayer {
	p := &plainPlayer{id: fmt.Sprintf("p%05d", s.tick()), shares: map[string]int{}}
	must(s.t, errorOf(s.db.EnsurePlayer(s.t.Context(), p.id)))
	return p
}

func (s *plainSite) play(players []*plainPlayer) {
	var lives []updown.Life
	for _, p := range slices.SortedFunc(slices.Values(players), func(a, b *plainPlayer) int { return cmp.Compare(a.id, b.id) }) {
		// Few scores make many ties, and these fall on and around the multiples of 1,024.
		life := rankedLife(p.id, max(0, s.dice.IntN(5)-2), []int{8, 8, 514, 1028}[s.dice.IntN(4)])
		lives = append(lives, life)
		gain := max(-p.points, life.Points())
		if p.points += gain; gain != 0 || !p.played {
			p.reached = s.tick()
		}
		if life.RankedStreak() > p.streak {
			p.streak, p.streakReached = life.RankedStreak(), s.tick()
		}
		p.played, p.shares[p.clan] = true, max(0, p.shares[p.clan]+gain)
	}
	must(s.t, play(s.t.Context(), s.db, lives...))
}

func (s *plainSite) step() {
	t, ctx := s.t, s.t.Context()
	s.dice.Shuffle(len(s.players), func(i, j int) { s.players[i], s.players[j] = s.players[j], s.players[i] })
	switch p, roll := s.players[0], s.dice.IntN(20); {
	case roll < 6:
		s.play(s.players[:1+s.dice.IntN(4)])
	case roll < 7:
		skipPlaces(t, s.db)
	case roll < 9:
		p.hidden = !p.hidden && s.dice.IntN(3) > 0
		must(t, s.db.HideFromRankings(ctx, p.id, p.hidden))
	case roll < 10:
		must(t, s.db.DeletePlayer(ctx, p.id, noon))
		for clan, share := range p.shares {
			if !p.hidden {
				s.bequeathed[clan] += share
			}
		}
		s.players[0] = s.newcomer()
	case p.name == "":
		p.name = fmt.Sprint("Name", s.tick())
		must(t, s.db.CreateAccount(ctx, newAccount(p.id, account.Name(p.name))))
	case roll < 12:
		p.name = fmt.Sprint("Renamed", s.tick())
		must(t, s.db.RenameAccount(ctx, p.id, account.Name(p.name)))
	default:
		p.clan = []string{"", "CH", "VN", "MX"}[s.dice.IntN(4)]
		must(t, s.db.BackClan(ctx, p.id, rankings.Country, p.clan))
	}
}

// sorted lists the ranked players, and also one who need not be.
func (s *plainSite) sorted(also *plainPlayer, by func(*plainPlayer) (score, since int)) (lines []leaderboard.Entry) {
	for _, p := range slices.SortedFunc(slices.Values(s.players), func(a, b *plainPlayer) int {
		scoreA, sinceA := by(a)
		scoreB, sinceB := by(b)
		return cmp.Or(scoreB-scoreA, sinceA-sinceB)
	}) {
		if score, _ := by(p); p == also || p.name != "" && p.played && !p.hidden {
			lines = append(lines, leaderboard.Entry{Place: len(lines) + 1, Player: p.id, Nickname: guest(p.id).Nickname, Score: score})
			if p.name != "" {
				lines[len(lines)-1].Nickname = guest(p.id).Nickname.Called(p.name)
			}
		}
	}
	return lines
}

func (s *plainSite) expect(what string, got, want []leaderboard.Entry, err error) {
	if err != nil || !slices.Equal(got, want) {
		s.t.Fatalf("%s at step %d: %v\n got %v\nwant %v", what, s.clock, err, got, want)
	}
}

func (s *plainSite) comparePlayers() {
	const neighbours, top = 3, 10
	byPoints := func(p *plainPlayer) (int, int) { return p.points, p.reached }
	all := s.sorted(nil, byPoints)
	got, err := s.db.TopByPoints(s.t.Context(), top)
	s.expect("the most points", got, all[:min(top, len(all))], err)

	streaks := s.sorted(nil, func(p *plainPlayer) (int, int) { return p.streak, p.streakReached })
	streaks = slices.DeleteFunc(streaks, func(line leaderboard.Entry) bool { return line.Score == 0 || line.Place > top })
	got, err = s.db.TopByStreak(s.t.Context(), top)
	s.expect("the longest streaks", got, streaks, err)

	for _, p := range s.players {
		if !p.played {
			continue
		}
		want := s.sorted(p, byPoints)
		i := slices.IndexFunc(want, func(line leaderboard.Entry) bool { return line.Player == p.id })
		at, err := s.db.Standing(s.t.Context(), p.id, neighbours)
		s.expect("around "+p.id, slices.Concat(at.Above, []leaderboard.Entry{at.Own}, at.Below), want[max(0, i-neighbours):min(len(want), i+neighbours+1)], err)
		if at.Players != len(all) || at.Hidden != p.hidden || !at.Played || at.BestStreak != p.streak {
			s.t.Fatalf("got %+v for %+v among %d", at, p, len(all))
		}
	}
}

func (s *plainSite) compareClans() {
	asker := s.players[0]
	got, err := s.db.ClanTallies(s.t.Context(), rankings.Country, asker.id)
	must(s.t, err)
	for _, clan := range []string{"CH", "VN", "MX"} {
		want := rankings.Tally{Points: s.bequeathed[clan], Share: asker.shares[clan], Backed: asker.clan == clan}
		for _, p := range s.players {
			if !p.hidden {
				want.Points += p.shares[clan]
			}
			if !p.hidden && p.clan == clan {
				want.Backers++
			}
		}
		if got[clan] != want {
			s.t.Fatalf("%s has %+v, want %+v, of %v", clan, got[clan], want, slices.Sorted(maps.Keys(got)))
		}
	}
}

func TestRankingsMatchAPlainSort(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := &plainSite{t: t, db: db, dice: rand.New(rand.NewPCG(10, 12)), bequeathed: map[string]int{}}
		for range 24 {
			site.players = append(site.players, site.newcomer())
		}
		for range 20 {
			for range 20 {
				site.step()
			}
			site.comparePlayers()
			site.compareClans()
		}
		expectRightCounts(t, db)
	})
}
