package yahtzee

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"parlour/models/dice"
	"parlour/models/refusal"
	"parlour/models/saved"
)

func roll(faces ...int) Move { return Move{Do: Roll, Thrown: faces} }

func score(box Box) Move { return Move{Do: Score, Box: box.String()} }

func played(t *testing.T, game Game, moves ...Move) Game {
	t.Helper()
	for _, move := range moves {
		if err := game.Check(move); err != nil {
			t.Fatalf("%+v: %v", move, err)
		}
		game = game.Apply(move)
	}
	return game
}

func TestPoints(t *testing.T) {
	for dice, want := range map[Dice][BoxCount]int{
		{3, 2, 3, 2, 3}: {0, 4, 9, 0, 0, 0, 13, 0, 25, 0, 0, 0, 13},
		{6, 6, 1, 6, 6}: {1, 0, 0, 0, 0, 24, 25, 25, 0, 0, 0, 0, 25},
		{4, 3, 1, 2, 3}: {1, 2, 6, 4, 0, 0, 0, 0, 0, 30, 0, 0, 13},
		{1, 3, 4, 5, 6}: {1, 0, 3, 4, 5, 6, 0, 0, 0, 30, 0, 0, 19},
		{1, 2, 3, 5, 6}: {1, 2, 3, 0, 5, 6, 0, 0, 0, 0, 0, 0, 17},
		{6, 5, 4, 3, 2}: {0, 2, 3, 4, 5, 6, 0, 0, 0, 30, 40, 0, 20},
		{4, 4, 4, 4, 4}: {0, 0, 0, 20, 0, 0, 20, 20, 0, 0, 0, 50, 20},
	} {
		for box := range BoxCount {
			if got := Blank.Points(box, dice); got != want[box] {
				t.Errorf("%v in %v: %d, want %d", dice, box, got, want[box])
			}
		}
	}
}

func TestTheForcedJoker(t *testing.T) {
	fours := Dice{4, 4, 4, 4, 4}
	for _, tt := range []struct {
		card Card
		want map[Box]int
	}{
		{Card{Open: 1<<Fours | 1<<Chance, Fifty: true}, map[Box]int{Fours: 120}},
		{Card{Open: 1<<Fours | 1<<Chance, Upper: 43}, map[Box]int{Fours: 55}},
		{Card{Open: 1 << Fours, Upper: 63}, map[Box]int{Fours: 20}},
		{Card{Open: 1<<Ones | 1<<FullHouse | 1<<LargeStraight | 1<<FourKind}, map[Box]int{FullHouse: 25, LargeStraight: 40, FourKind: 20}},
		{Card{Open: 1<<Ones | 1<<Sixes, Fifty: true}, map[Box]int{Ones: 100, Sixes: 100}},
		{Card{Open: 1<<Fours | 1<<Yahtzee | 1<<SmallStraight}, map[Box]int{Fours: 20, Yahtzee: 50, SmallStraight: 0}},
	} {
		got := map[Box]int{}
		for box := range tt.card.Allowed(fours).Each {
			_, got[box] = tt.card.Fill(box, fours)
		}
		if !reflect.DeepEqual(got, tt.want) {
			t.Errorf("%+v: %v, want %v", tt.card, got, tt.want)
		}
	}
}

func TestTheHighestPossibleGame(t *testing.T) {
	game := played(t, Saved.Start(), roll(6, 6, 6, 6, 6), score(Yahtzee))
	for box := range (AllBoxes &^ (1 << Yahtzee)).Each {
		if game.Results() != nil {
			t.Fatal("an unfinished game has a result")
		}
		game = played(t, game, roll(slices.Repeat([]int{min(box.Face(), 6)}, 5)...), score(box))
	}
	if s := game.Sheet(0); !slices.Equal(game.Results(), []saved.Result{{Total: 1575}}) || s.Extras != 1200 || s.Bonus() != 35 || !s.BonusSettled() {
		t.Errorf("the sheet is %+v", s)
	}
	if game.CanUndo() || game.Round() != 13 || !errors.Is(game.CanRoll(Held{}), ErrOver) || !errors.Is(game.Check(Move{Do: Undo}), ErrOver) {
		t.Error("the game goes on")
	}
}

func TestRefusals(t *testing.T) {
	fresh := Saved.Start()
	rolled := played(t, fresh, roll(1, 1, 1, 1, 1))
	spent := played(t, rolled, roll(1, 2, 3, 4, 5), roll(1, 2, 3, 4, 5))
	joker := played(t, rolled, score(Yahtzee), roll(2, 2, 2, 2, 2))
	for i, tt := range []struct {
		game Game
		move Move
		want error
	}{
		{fresh, score(Chance), ErrRollFirst},
		{fresh, Move{Do: Hint}, ErrRollFirst},
		{fresh, Move{Do: Roll, Held: Held{true}, Thrown: []int{6, 6, 6, 6}}, ErrRollFirst},
		{fresh, Move{Do: Undo}, ErrNoUndo},
		{fresh, roll(), saved.ErrUnreadable},
		{fresh, roll(1, 2, 3, 4), saved.ErrUnreadable},
		{fresh, roll(1, 2, 3, 4, 7), saved.ErrUnreadable},
		{fresh, roll(0, 2, 3, 4, 5), saved.ErrUnreadable},
		{fresh, Move{Do: "win"}, saved.ErrUnreadable},
		{fresh, Move{Do: Setup, Style: "gold"}, saved.ErrUnreadable},
		{fresh, Move{Do: Setup, Names: make(dice.Names, 7)}, refusal.New("input.out_of_range")},
		{rolled, Move{Do: Setup, Names: dice.Names{"A", "B"}}, ErrSeats},
		{rolled, Move{Do: Roll, Held: Held{true, true, true, true, true}}, ErrAllHeld},
		{rolled, Move{Do: Score, Box: "sevens"}, ErrNoBox},
		{spent, roll(6, 6, 6, 6, 6), ErrNoRolls},
		{joker, score(Yahtzee), ErrFilled},
		{joker, score(Chance), ErrJoker},
		{joker, Move{Do: Undo}, ErrNoUndo},
	} {
		if err := tt.game.Check(tt.move); !errors.Is(err, tt.want) {
			t.Errorf("%d: %+v gave %v, want %v", i, tt.move, err, tt.want)
		}
	}
}

func TestUndoBringsBackTheSameDiceAndNoRoll(t *testing.T) {
	before := played(t, Saved.Start(), Move{Do: Setup, Names: dice.Names{"Ann", "Ben"}, Style: dice.Numerals},
		roll(1, 2, 3, 4, 6), Move{Do: Roll, Held: Held{1: true, 3: true}, Thrown: []int{5, 5, 6}})
	scored := played(t, before, score(Fives))
	undone := played(t, scored, Move{Do: Undo})
	if want := (Position{Card: Blank, Dice: Dice{5, 2, 5, 4, 6}, RollsLeft: 1}); undone.Position() != want || undone.Seat() != 0 || undone.CanUndo() {
		t.Errorf("after the undo: %+v", undone)
	}
	other := played(t, undone, score(Chance))
	if scored.Seat() != 1 || scored.Sheet(0).Total != 10 || other.Sheet(0).Total != 22 || other.NextStyle() != dice.Pips {
		t.Errorf("one state changed another: %+v, %+v", scored, other)
	}
	if tied := played(t, other, roll(6, 6, 6, 2, 2), score(Chance)); !slices.Equal(tied.Leaders(), []int{0, 1}) || tied.Round() != 2 {
		t.Errorf("the leaders are %v", tied.Leaders())
	}
}

func TestAGameFacesOnlyItsOwnPosition(t *testing.T) {
	game := played(t, Saved.Start(), roll(6, 1, 2, 3, 3))
	asked := Position{Card: Blank, Dice: Dice{1, 2, 3, 3, 6}}
	scored := played(t, game, score(Ones))
	if !game.Faces(asked) || !scored.Faces(asked) {
		t.Error("the position, present or one undo away, is not recognised")
	}
	if played(t, scored, roll(6, 1, 2, 3, 3)).Faces(asked) || played(t, game, roll(6, 1, 2, 3, 4)).Faces(asked) || Saved.Start().Faces(asked) {
		t.Error("other boxes or other dice are taken for the same")
	}
}
