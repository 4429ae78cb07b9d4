package decathlon

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"parlour/models/dice"
	"parlour/models/dice/dicetest"
)

func TestDiceOrderTheFirstEventAndTotalsTheRest(t *testing.T) {
	g := play(t, Game{}, Move{Names: dice.Names{"A", "B", "C"}, Dice: diceOf("424" + "33" + "16")})
	if want := []int{2, 0, 1}; !slices.Equal(g.Order, want) {
		t.Fatalf("order %v, want %v", g.Order, want)
	}
	race := func(second, draw string) []step {
		return []step{{throw, "1111"}, {keep, second}, {keep, ""}, {end, draw}}
	}
	g = follow(t, g, slices.Concat(race("1111", ""), race("1111", ""), race("5555", "52"))...)
	if want := []int{1, 0, 2}; !slices.Equal(g.Order, want) || g.Event != 1 {
		t.Errorf("order %v in event %d, want %v", g.Order, g.Event, want)
	}
}

func TestATieThatNeverBreaksEnds(t *testing.T) {
	g := play(t, Game{}, Move{Names: dice.Names{"", ""}, Dice: slices.Repeat([]int8{3}, 2*maxDraws)})
	if !slices.Equal(g.Order, []int{0, 1}) || !slices.Equal(g.Winners(), []int{0, 1}) {
		t.Errorf("order %v, winners %v", g.Order, g.Winners())
	}
}

func TestTurns(t *testing.T) {
	foul := []step{{throw, "1"}, {end, ""}}
	miss, cleared := []step{{try(5), "11111"}, {end, ""}}, []step{{try(5), "66666"}, {end, ""}}
	tests := []struct {
		event string
		turns [][]step
		seats []int
	}{
		{"shot_put", [][]step{foul, foul, foul, foul, foul}, []int{0, 1, 0, 1, 0}},
		{"high_jump", [][]step{miss, cleared, {{skip, ""}}, miss, miss, miss, cleared, cleared}, []int{0, 0, 1, 0, 0, 0, 1, 1}},
	}
	for _, test := range tests {
		g := at(t, test.event, 2)
		for i, turn := range test.turns {
			if g.Seat() != test.seats[i] {
				t.Fatalf("%s, turn %d: seat %d, want %d", test.event, i, g.Seat(), test.seats[i])
			}
			g = follow(t, g, turn...)
		}
	}
}

func TestFrozenDiceLieAsideUntilTheJump(t *testing.T) {
	g := follow(t, at(t, "long_jump", 1), step{throw, "61612"}, step{pick(0b1010), "266"})
	if want := [][]int8{{1, 1}}; !reflect.DeepEqual(g.Frozen, want) {
		t.Errorf("frozen %v, want %v", g.Frozen, want)
	}
	if g = follow(t, g, step{stop, "123"}); g.Frozen != nil {
		t.Errorf("the jump begins with %v frozen", g.Frozen)
	}
}

func TestARefusedMoveRollsNoDie(t *testing.T) {
	roller := dice.Roller{Source: dicetest.Seeded(1), Count: func(int, int) { t.Error("a die was rolled") }}
	if _, err := at(t, "pole_vault", 1).Roll(Move{Choice: try(9)}, roller); !errors.Is(err, ErrCount) {
		t.Errorf("got %v", err)
	}
}

func TestRandomGamesFinishAndReplay(t *testing.T) {
	for seed := range uint64(24) {
		random, roller := rand.New(rand.NewPCG(seed, 1)), dicetest.Seeded(seed).Roller()
		doc, g := Saved.New("id", "owner", time.Time{}), Game{}
		move := Move{Names: make(dice.Names, 1+seed%dice.MaxPlayers)}
		for {
			if Saved.Results(g) != nil {
				t.Fatal("there are results before the end")
			}
			rolled, err := g.Roll(move, roller)
			if err == nil {
				g, err = Saved.Play(doc, g, "move", rolled, time.Time{})
			}
			if err != nil {
				t.Fatalf("seed %d, %+v: %v", seed, move, err)
			}
			if g.Over() {
				break
			}
			options := g.Run().Options(nil)
			move = Move{Choice: options[random.IntN(len(options))]}
		}
		if replayed, err := Saved.State(doc); err != nil || !reflect.DeepEqual(replayed, g) {
			t.Errorf("seed %d replays differently: %v", seed, err)
		}
		results := Saved.Results(g)
		for _, result := range results {
			if result.Total > results[g.Winners()[0]].Total {
				t.Errorf("seed %d: winners %v of %v", seed, g.Winners(), results)
			}
		}
		if err := Saved.Check(g, Move{Choice: throw}); len(results) != len(g.Names) || !errors.Is(err, ErrOver) {
			t.Errorf("seed %d: results %v, and a further move gives %v", seed, results, err)
		}
	}
}
