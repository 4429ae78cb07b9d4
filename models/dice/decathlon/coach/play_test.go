package coach

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"parlour/models/dice"
	"parlour/models/dice/decathlon"
	"parlour/models/dice/dicetest"
)

// playGame plays a whole game through the rules that saved games use.
func playGame(t *testing.T, seed uint64, players int, choose func(decathlon.Run) decathlon.Choice) decathlon.Game {
	t.Helper()
	roller, game := dicetest.Seeded(seed).Roller(), decathlon.Game{}
	for !game.Over() {
		move := decathlon.Move{Names: make(dice.Names, players)}
		if game.Started() {
			move = decathlon.Move{Choice: choose(game.Run())}
		}
		move, err := game.Roll(move, roller)
		if err != nil {
			t.Fatalf("seed %d, %+v: %v", seed, move, err)
		}
		game = decathlon.Saved.Apply(game, move, time.Time{})
	}
	return game
}

func best(run decathlon.Run) decathlon.Choice { return Advise(run)[0].Choice }

func anyChoice(seed uint64) func(decathlon.Run) decathlon.Choice {
	random := rand.New(rand.NewPCG(seed, 1))
	return func(run decathlon.Run) decathlon.Choice {
		options := run.Options(nil)
		return options[random.IntN(len(options))]
	}
}

func TestTheCoachAveragesItsOwnMeans(t *testing.T) {
	const games = 2000
	var sums, squares [len(decathlon.Events)]float64
	for seed := range uint64(games) {
		for event, run := range playGame(t, seed, 1, best).Players[0].Runs {
			sums[event] += float64(run.Best)
			squares[event] += float64(run.Best) * float64(run.Best)
		}
	}
	for event, each := range decathlon.Events {
		average := sums[event] / games
		standardError := math.Sqrt((squares[event]/games - average*average) / games)
		t.Logf("%s: %.3f ± %.3f, predicted %.3f", each.Name, average, standardError, Mean(event))
		if math.Abs(average-Mean(event)) > 3.5*standardError {
			t.Errorf("%s is off its predicted mean", each.Name)
		}
	}
}

// The rules offer the solver only the best dice for each number frozen, and a stop that takes all.
func TestNoOtherWayToFreezeIsBetter(t *testing.T) {
	for seed := range uint64(40) {
		for _, made := range playGame(t, seed, 1, anyChoice(seed)).Decisions {
			for picked := range uint8(64) {
				choice := decathlon.Choice{Action: decathlon.Keep, Picked: picked}
				if made.Run.Check(choice) == nil && Value(made.Run.Choose(choice)) > Value(made.Run)+tie {
					t.Fatalf("%+v beats the coach in %+v", choice, made.Run)
				}
			}
		}
	}
}

func TestReviewFindsNoFaultWithTheCoach(t *testing.T) {
	game := playGame(t, 1, 1, best)
	review := Review(&game, 0)
	if perfect, all := review.Count(); perfect != all || all < 20 || review.Cost() != 0 {
		t.Errorf("%d of %d decisions are perfect, at a cost of %v", perfect, all, review.Cost())
	}
}

func TestLuckIsWhatTheThrowsBrought(t *testing.T) {
	game := playGame(t, 2, 3, anyChoice(2))
	for seat := range game.Players {
		luck, expected := 0.0, map[int8]float64{}
		for _, made := range game.Decisions {
			if made.Seat != seat {
				continue
			}
			if before, begun := expected[made.Run.Number]; begun {
				luck += Value(made.Run) - before
			}
			expected[made.Run.Number] = Value(made.Run.Choose(made.Choice))
		}
		review := Review(&game, seat)
		if math.Abs(review.Luck()-luck) > 1e-6 || review.Cost() < 10 || review.Total != game.Players[seat].Total() {
			t.Errorf("seat %d: luck %v, want %v; cost %v, total %d", seat, review.Luck(), luck, review.Cost(), review.Total)
		}
	}
}
