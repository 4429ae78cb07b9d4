package cotuong

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

// Seeded, so that every run tries the same games. For others, pass -rapid.seed and -rapid.checks.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line is read later, and wins
	m.Run()
}

// cases reads a table in testdata without its header. See testdata/README.md.
func cases(tb testing.TB, name string) (table [][]string) {
	tb.Helper()
	content, err := os.ReadFile("testdata/" + name)
	must(tb, err)
	for _, line := range strings.Split(strings.TrimSuffix(string(content), "\n"), "\n")[1:] {
		table = append(table, strings.Split(line, "\t"))
	}
	return table
}

type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(describe(err))
	}
}

// describe writes a refusal with its values, and any refusal among them.
func describe(err error) string {
	refused := refusal.From(err)
	if refused == nil {
		return fmt.Sprint(err)
	}
	parts := []string{strings.TrimPrefix(refused.Key, "cotuong.")}
	for i := 1; i < len(refused.Values); i += 2 {
		parts = append(parts, strings.TrimPrefix(fmt.Sprint(refused.Values[i]), "cotuong."))
	}
	return strings.Join(parts, " ")
}

// drawn reads a diagram, Black at the top, in which ranks may be left out if the others are numbered.
func drawn(t *testing.T, side board.Side, diagram string) *board.Position {
	t.Helper()
	var grid [board.Squares]board.Piece
	for line := range strings.Lines(strings.TrimSpace(diagram)) {
		points := strings.Fields(line)
		for file, letter := range points[1:] {
			owner := board.Black
			if letter < "a" {
				owner = board.Red
			}
			if kind, ok := fenKinds[rune(strings.ToLower(letter)[0])]; ok {
				grid[board.SquareAt(file, int(points[0][0]-'0'))] = board.NewPiece(owner, kind)
			}
		}
	}
	p, err := Possible(grid, side, 0, 1)
	must(t, err)
	return &p
}

func pasted(tb testing.TB, text string) Game {
	tb.Helper()
	game, err := Paste(text)
	if err != nil {
		tb.Fatalf("%s: %s", text, describe(err))
	}
	return game
}

func iccs(text string) board.Move {
	move, _ := board.ParseMove(text)
	return move
}

func played(t *testing.T, game Game, moves string) Game {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		var err error
		if game, err = game.Play(iccs(move)); err != nil {
			t.Fatalf("%s: %s", move, describe(err))
		}
	}
	return game
}

// anyGame plays at random from the start or from one of the positions with pieces in tandem.
func anyGame(t *testing.T) *rapid.Generator[Game] {
	starts := []Game{NewGame(board.Start())}
	for _, row := range cases(t, "wxf.tsv") {
		starts = append(starts, pasted(t, row[0]))
	}
	return rapid.Custom(func(t *rapid.T) Game {
		game := rapid.SampledFrom(starts).Draw(t, "start")
		for range rapid.IntRange(0, 60).Draw(t, "plies") {
			if !game.Over() {
				game, _ = game.Play(rapid.SampledFrom(game.LegalMoves()).Draw(t, "move"))
			}
		}
		return game
	})
}
