package cotuong

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/models/cotuong/board"
)

func TestStatusAndLegalMoves(t *testing.T) {
	for _, row := range cases(t, "positions.tsv") {
		game := pasted(t, row[0])
		want := Outcome{Status: Status(row[1])}
		if row[2] == "" {
			want = lostBy(game.Turn(), want.Status)
		}
		var moves []string
		for _, move := range game.LegalMoves() {
			moves = append(moves, move.String())
		}
		slices.Sort(moves)
		if game.Outcome() != want || strings.Join(moves, " ") != row[2] {
			t.Errorf("%s: got %v with %v", row[0], game.Outcome(), moves)
		}
	}
}

func TestRepetitionTable(t *testing.T) {
	results := map[string]Result{"red_loses": BlackWins, "black_loses": RedWins, "draw": Draw}
	for _, row := range cases(t, "repetition.tsv") {
		t.Run(row[4], func(t *testing.T) {
			game := played(t, pasted(t, row[0]), row[1]) // fails if the game ends early
			want := Outcome{Status(row[3]), results[row[2]]}
			if want.Result == Draw {
				want.Status = Repetition
			}
			if game.Outcome() != want {
				t.Errorf("got %v, want %v", game.Outcome(), want)
			}
			second := game.At(game.occurrences()[0])
			if got := second.Warning(); got == nil || got.Key != "cotuong.warning."+string(want.Status) {
				t.Errorf("at the second occurrence the warning is %v", got)
			}
			if game.At(2).Warning() != nil || game.Warning() != nil {
				t.Error("warned before any repetition, or after the end")
			}
		})
	}
}

func TestHowFarTheChaseRuleGoes(t *testing.T) {
	chase, draw := Outcome{PerpetualChase, BlackWins}, Outcome{Repetition, Draw}
	tests := []struct {
		name, diagram, cycle string
		want                 Outcome
	}{
		{"a soldier across the river may not be chased", `
			9 . . . k . . . . .
			4 p . . . . . . . .
			1 . R . . . . . . .
			0 . . . . K . . . .`, "b1a1 a4b4 a1b1 b4a4", chase},
		{"a protector that is pinned protects nothing", `
			9 . . . k . . . . .
			6 c . . r . . . . .
			2 . . . R . . . . .
			1 . R . . . . . . .
			0 . . . . K . . . .`, "b1a1 a6b6 a1b1 b6a6", chase},
		{"chariot against chariot is an offer to exchange", `
			9 . . . k . . . . .
			6 r . . . . . . . .
			1 . R . . . . . . .
			0 . . . . K . . . .`, "b1a1 a6b6 a1b1 b6a6", draw},
		{"two different pieces may be attacked in turn", `
			9 . . . k . . . . .
			6 c c . . . . . . .
			1 . R . . . . . . .
			0 . . . . K . . . .`, "b1a1 d9d8 a1b1 d8d9", draw},
		{"an attack that merely stays is no chase", `
			9 . . . k . . . . .
			6 c . . . . . . . .
			1 R . . . . . . . .
			0 . . . . K . . . .`, "a1a2 d9d8 a2a1 d8d9", draw},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			game := played(t, NewGame(*drawn(t, board.Red, tt.diagram)), tt.cycle+" "+tt.cycle)
			if game.Outcome() != tt.want {
				t.Errorf("got %v, want %v", game.Outcome(), tt.want)
			}
		})
	}
}

func TestTheWarningNamesWhoMustVary(t *testing.T) {
	game := played(t, pasted(t, "3k5/9/9/c8/9/9/9/9/1R7/4K4 w"), "b1a1 a6b6 a1b1 b6a6")
	if got := describe(game.Warning()); got != "warning.perpetual_chase term.red" {
		t.Error(got)
	}
}

func TestMoveLimit(t *testing.T) {
	game := pasted(t, "3k5/9/9/p8/9/9/9/9/R8/4K4 w - - 119 80")
	for move, want := range map[string]Outcome{"a1a2": {MoveLimit, Draw}, "a1a6": {Status: Playing}, "a1d1": {Mate, RedWins}} {
		if got := played(t, game, move).Outcome(); got != want {
			t.Errorf("%s: got %v, want %v", move, got, want)
		}
	}
	if got := describe(game.Warning()); got != "warning.move_limit 1" {
		t.Error(got)
	}
	if _, err := played(t, game, "a1a2").Play(iccs("d9d8")); !errors.Is(err, ErrOver) {
		t.Errorf("played on after the end: %v", err)
	}
}

func TestAnAdvisorCanAnswerChariotAndCannonAtOnce(t *testing.T) {
	game := played(t, NewGame(*drawn(t, board.Red, `
		9 c . . . k . . C .
		8 . . . . a . . . .
		7 . . . . . . R . .
		0 . . . K . . . . .`)), "g7g9")
	if game.Outcome().Status != Check || !slices.Contains(game.LegalMoves(), iccs("e8f9")) {
		t.Errorf("got %v with %v", game.Outcome(), game.LegalMoves())
	}
}

func TestHistoryBranchesWithoutDisturbingEarlierGames(t *testing.T) {
	game := played(t, NewGame(board.Start()), "h2e2 h9g7 h0g2")
	undone := game.Undo().Undo()
	branch, redone := played(t, undone, "b9c7"), undone.Redo().Redo().Redo()
	got := fmt.Sprint(game.Moves(), undone.Moves(), branch.Moves(), redone.Moves(), game.At(-1).Undo().Moves())
	if want := "[h2e2 h9g7 h0g2] [h2e2] [h2e2 b9c7] [h2e2 h9g7 h0g2] []"; got != want || branch.CanRedo() {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := game.At(2).Position().FEN(); got != "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2" {
		t.Error(got)
	}
}
