package cotuong

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

const crowded = `
	9 . . . . k . . . .
	7 . c . . . . . . .
	6 . n . . . . . . .
	5 r P . . . . . . .
	4 . . B . . . . . .
	3 . . . . N . P . .
	2 C C . . . . . . .
	1 . . . . . c . p .
	0 R . . A K . B N .`

// texts stands in for a language of the locales package, which models do not import.
type texts map[string]string

func (all texts) Text(key string, values ...any) string {
	text := cmp.Or(all[key], key)
	for i := 0; i < len(values); i += 2 {
		text = strings.ReplaceAll(text, fmt.Sprintf("{{%s}}", values[i]), fmt.Sprint(values[i+1]))
	}
	return text
}

func language(t *testing.T, code string) (all texts) {
	t.Helper()
	content, err := os.ReadFile("../../locales/" + code + "/cotuong-rules.json")
	must(t, err)
	must(t, json.Unmarshal(content, &all))
	return all
}

func TestWhy(t *testing.T) {
	p, english := drawn(t, board.Red, crowded), language(t, "en")
	for move, want := range map[string]string{
		"i4i5": "no_piece [i4]", "a5a4": "not_your_piece [a5]", "a0a0": "no_pass [a0]",
		"a0d0": "own_piece [d0]", "a2b2": "own_piece [b2]", "a0a3": "chariot_blocked [a2]",
		"h0g2": "horse_leg [h1]", "h0f1": "horse_leg [g0]", "g0e2": "elephant_eye [f1]", "c4e6": "elephant_river [e6]",
		"a2a5": "cannon_screen [a5]", "b2b7": "cannon_screen [b5 b6]", "a2c2": "cannon_screen [b2]",
		"d0c1": "palace [c1]", "g3h3": "soldier_direction [h3]", "b5b4": "soldier_direction [b4]", "g3g5": "soldier_direction [g5]",
		"e0d1": "shape_general [d1]", "d0d1": "shape_advisor [d1]", "c4d3": "shape_elephant [d3]",
		"e3e4": "shape_horse [e4]", "a0b1": "shape_chariot [b1]", "b2c3": "shape_cannon [c3]",
		"e3d5": "facing_generals [e9 e0]",
	} {
		why := Why(p, iccs(move))
		if got := fmt.Sprintf("%s %v", describe(why), why.Culprits); got != want {
			t.Errorf("%s: got %s, want %s", move, got, want)
		}
		for _, key := range []string{why.Error(), why.RuleKey()} {
			if english.Text(key) == key {
				t.Errorf("%s has no text", key)
			}
		}
	}
}

func TestAPinnedPieceBlamesThePinner(t *testing.T) {
	_, err := NewGame(*drawn(t, board.Red, `
		9 . . . k . . . . .
		8 . . . . r . . . .
		3 . . . . R . . . .
		0 . . . . K . . . .`)).Play(iccs("e3a3"))
	if got := fmt.Sprintf("%s %v", describe(err), AsIllegal(err).Culprits); got != "own_check [e8]" {
		t.Error(got)
	}
}

func TestWhyAgreesWithTheMoveGenerator(t *testing.T) {
	for _, row := range cases(t, "positions.tsv") {
		p := pasted(t, row[0]).Position()
		for from := range p.Pieces(p.Side()).All {
			for to := range board.Square(board.Squares) {
				if move := board.NewMove(from, to); (Why(p, move) == nil) != p.IsLegal(move) {
					t.Fatalf("%s in %s: %v", move, row[0], Why(p, move))
				}
			}
		}
	}
}

func TestBlocked(t *testing.T) {
	p := drawn(t, board.Red, crowded)
	for point, want := range map[string]int{"h0": 3, "g0": 2, "c4": 0, "a0": 0, "i5": 0} {
		from, _ := board.ParseSquare(point)
		steps := Blocked(p, from)
		if len(steps) != want {
			t.Errorf("%s: got %v, want %d", point, steps, want)
		}
		for _, step := range steps {
			if why := Why(p, board.NewMove(from, step.To)); why.Culprits[0] != step.Block {
				t.Errorf("%s: %v is refused for %v", point, step, why.Culprits)
			}
		}
	}
}

func TestHanging(t *testing.T) {
	// The chariot on c5 is protected but dearer than the horse; the cannon on i4 has no protector;
	// the horse on a2 has one; and the soldier does not count.
	for _, side := range sides {
		p := drawn(t, side, `
			9 r . . k . . . . r
			7 . n . . . . . . .
			5 . . R . . . p . .
			4 . . P . . . P . C
			2 N . . . . . . . .
			0 . . B . K . . . .`)
		if got := fmt.Sprint(Hanging(p, board.Red)); got != "[b7c5 i9i4]" {
			t.Errorf("%s to move: %s", side, got)
		}
	}
	if got := Hanging(pasted(t, "3k5/4r4/9/9/4N4/9/9/9/9/r3K4 w").Position(), board.Red); got != nil {
		t.Errorf("in check: %v", got)
	}
}

func TestWorded(t *testing.T) {
	english := language(t, "en")
	for text, want := range map[string]string{
		"3k5/9/9/9/9/9/p8/9/9/4K4 w": "",
		"3k5/9/p8/9/9/9/9/9/9/4K4 w": "The Binh (Soldier) of Đen (Black) on a7 could never have come there.",
		"1. C2=5 H8+7 2. H2+3 Q9":    "Move 2 of Đen (Black), “Q9”: “Q9” is not a move. Write it like C2=5 or h2e2.",
	} {
		_, err := Paste(text)
		got := ""
		if refused := refusal.From(err); refused != nil {
			got = refused.Text(english.Text)
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := english.Text(Stalemate.Key()) + ", " + english.Text(RedWins.Key()); got != "Hết nước đi (no legal move), Đỏ thắng (Red wins)" {
		t.Error(got)
	}
}
