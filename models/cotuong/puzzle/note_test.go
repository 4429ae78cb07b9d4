package puzzle_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"parlour/models/cotuong/board"
	"parlour/models/cotuong/puzzle"
	"parlour/models/refusal"
)

var sampleNote = puzzle.Note{Title: "Bài 3: Xe 🐉", Instructions: "<b>Đỏ</b> đi trước?", Line: puzzle.ReadTries("h2e2h9g7h0g2")}

func TestANoteSurvivesTheTrip(t *testing.T) {
	start := board.Start()
	for padding := range 5 { // every length that the last group can have
		note := sampleNote
		note.Title += strings.Repeat("!", padding)
		link := puzzle.Link(&start, note)
		code, rest, _ := strings.Cut(link, "-")
		arrivals := []string{
			link, "(" + link + ")", url.PathEscape(url.PathEscape(link + ").")), code + "-\r\n" + rest[:20] + "\n> " + rest[20:],
			url.PathEscape(base64.StdEncoding.EncodeToString([]byte(start.FEN()))) + "-" + rest,
			base64.RawURLEncoding.EncodeToString([]byte(strings.TrimSuffix(start.FEN(), " - - 0 1"))) + "-" + rest,
		}
		for _, tail := range []string{".", ")", "/", "]", "==", "%E2%80%8B", "&utm_source=zalo", "Thanks"} {
			arrivals = append(arrivals, link+tail)
		}
		for _, arrival := range arrivals {
			p, err := puzzle.Decode(arrival)
			got, lost := puzzle.DecodeNote(arrival)
			if err != nil || lost != nil || p.FEN() != start.FEN() || !reflect.DeepEqual(got, note) {
				t.Errorf("%s: %v, %v, %v", arrival, got, err, lost)
			}
		}
	}
}

func TestADamagedNoteIsNeverMisread(t *testing.T) {
	start := board.Start()
	link := puzzle.Link(&start, sampleNote)
	for at := len(puzzle.Code(&start) + "-v1"); at < len(link)-2; at++ {
		for _, damaged := range []string{link[:at], link[:at] + link[at+1:]} {
			_, err := puzzle.Decode(damaged)
			if _, lost := puzzle.DecodeNote(damaged); err != nil || !errors.Is(lost, puzzle.ErrNoteLost) {
				t.Errorf("%s: %v, %v", damaged, err, lost)
			}
		}
	}
}

func TestNoteLimits(t *testing.T) {
	start := board.Start()
	title, instructions := strings.Repeat("🐉", puzzle.LongestTitle), strings.Repeat("🐉", puzzle.LongestInstructions)
	line := make([]board.Move, puzzle.LongestLine+1)
	if _, err := puzzle.DecodeNote(puzzle.Link(&start, puzzle.Note{Title: title, Instructions: instructions, Line: line[1:]})); err != nil {
		t.Errorf("the longest note: %v", err)
	}
	for field, note := range map[string]puzzle.Note{"title": {Title: title + "x"}, "instructions": {Instructions: instructions + "x"}, "line": {Line: line}} {
		_, err := puzzle.NewNote(note.Title, note.Instructions, note.Line)
		if _, lost := puzzle.DecodeNote(puzzle.Link(&start, note)); err == nil || refusal.From(err).Field != field || lost == nil {
			t.Errorf("too long a %s: typed %v, in a link %v", field, err, lost)
		}
	}
	if _, lost := puzzle.DecodeNote(puzzle.Link(&start, sampleNote) + strings.Repeat("a", puzzle.LongestLink)); lost == nil {
		t.Error("too long a link is read")
	}
}

func FuzzDecodeNote(f *testing.F) {
	start := board.Start()
	f.Add(puzzle.Link(&start, sampleNote), "Ti\u202etle\n")
	f.Add("-v1", "-v1")
	f.Fuzz(func(t *testing.T, link, title string) {
		if _, err := puzzle.DecodeNote(link); err != nil && !errors.Is(err, puzzle.ErrNoteLost) {
			t.Fatal(err)
		}
		note, _ := puzzle.NewNote(title, link, nil)
		want, _ := puzzle.NewNote(note.Title, note.Instructions, nil)
		if got, err := puzzle.DecodeNote(puzzle.Link(&start, note)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q came back as %q, %v", note, got, err)
		}
	})
}

func TestAMakersLine(t *testing.T) {
	const (
		twoMoves = "4k4/9/R8/1R7/9/9/9/9/9/3K5 w - - 0 1"
		fork     = "2bakab2/9/9/7r1/4N4/9/9/9/4A4/3K5 w - - 0 1"
		exposed  = "3k5/9/9/9/9/9/8P/1r7/r8/4K4 w - - 0 1"
	)
	for _, tt := range []struct{ fen, line, tries, want string }{
		{twoMoves, "a7a8e9f9b6b9", "a7a8", "mate-2 open [a7a8 e9f9]"},
		{twoMoves, "a7a8e9f9", "a7a8b6b9", "mate-2 solved [a7a8 e9f9 b6b9]"},
		{twoMoves, "a7a8", "b6b8a7a9", "mate-2 solved [b6b8 e9f9 a7a9]"},
		{twoMoves, "d0d1", "", "editor.line.misses"},
		{twoMoves, "a7b8", "", "editor.line.illegal"},
		{exposed, "i3i4", "", "editor.line.loses"},
		{fork, "e5g4", "e5g4", "line solved [e5g4]"},
		{board.StartFEN, "h2e2h9g7h0g2i9h9", "h2e2h0g2", "line solved [h2e2 h9g7 h0g2]"},
		{board.StartFEN, "h2e2h9g7h0g2", "b2e2", "line wrong [b2e2 "},
	} {
		own, err := find(t, tt.fen).WithLine(puzzle.ReadTries(tt.line))
		attempt, _ := own.Judge(puzzle.ReadTries(tt.tries))
		got := fmt.Sprintf("%s %s %v", own.Goal, attempt.Status, attempt.Line)
		if err != nil {
			got = refusal.From(err).Key
		} else if hint := own.Begin().Hint(); hint.String() != tt.line[:4] || len(own.Lines()) != len(own.Solutions) {
			t.Errorf("%s: the hint is %s, and the lines are %v", tt.line, hint, own.Lines())
		}
		if !strings.HasPrefix(got, tt.want) {
			t.Errorf("%s, then %s: %s, want %s", tt.line, tt.tries, got, tt.want)
		}
	}
}
