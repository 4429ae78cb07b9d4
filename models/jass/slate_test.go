package jass

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlour/models/refusal"
)

func write(team Team, points int) Move {
	return Move{Do: Write, Entry: Entry{Team: team, Points: points, Multiplier: 1}}
}

func share(team Team, points, multiplier int) Move {
	return Move{Do: Write, Entry: Entry{Team: team, Points: points, Multiplier: multiplier, Rest: true}}
}

func target(points int) Move { return Move{Do: Configure, Settings: Settings{Target: &points}} }

func play(t *testing.T, moves ...Move) Slate {
	t.Helper()
	slate := New()
	for i, move := range moves {
		if err := Check(slate, move); err != nil {
			t.Fatalf("move %+v: %v", move, err)
		}
		slate = Apply(slate, move, time.Unix(int64(i), 0))
	}
	return slate
}

func TestStrokes(t *testing.T) {
	table, err := os.ReadFile("testdata/jass_slate.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		entries, want, _ := strings.Cut(row, "\t")
		var s Strokes
		for entry := range strings.SplitSeq(entries, ",") {
			points, _ := strconv.Atoi(entry)
			s = s.Add(points)
		}
		if got := fmt.Sprintf("%d\t%d\t%d\t%d", s.Hundreds, s.Fifties, s.Twenties, s.Rest); got != want {
			t.Errorf("%s: got %q, want %q", entries, got, want)
		}
	}
}

func TestScore(t *testing.T) {
	for name, tt := range map[string]struct {
		entry Entry
		want  Pair[int]
	}{
		"points alone":            {Entry{Team: B, Points: 57, Multiplier: 1}, Pair[int]{0, 57}},
		"the rest is multiplied":  {Entry{Team: A, Points: 100, Multiplier: 2, Rest: true}, Pair[int]{200, 114}},
		"157 leaves nothing":      {Entry{Team: A, Points: 157, Multiplier: 1, Rest: true}, Pair[int]{157, 0}},
		"a typed match":           {Entry{Team: A, Points: 257, Multiplier: 3, Rest: true}, Pair[int]{771, 0}},
		"a match with typed Weis": {Entry{Team: B, Points: 20, Bonus: "match", Multiplier: 1, Rest: true}, Pair[int]{0, 277}},
		"Weis alone has no rest":  {Entry{Team: A, Bonus: "weis50", Multiplier: 2, Rest: true}, Pair[int]{100, 0}},
		"Stöck is not shared":     {Entry{Team: A, Points: 150, Bonus: "stoeck", Multiplier: 1, Rest: true}, Pair[int]{170, 7}},
	} {
		if got := play(t, Move{Do: Write, Entry: tt.entry}).Standing().Totals; got != tt.want {
			t.Errorf("%s: got %v, want %v", name, got, tt.want)
		}
	}
}

func TestStanding(t *testing.T) {
	reaches := Move{Do: Configure, Settings: Settings{Reaches: new(true)}}
	for name, tt := range map[string]struct {
		moves     []Move
		win, berg Race
		schneider Team
	}{
		"the target must be exceeded": {moves: []Move{target(100), write(A, 100)}, berg: Race{1, A}},
		"or reached":                  {[]Move{target(100), reaches, write(A, 100)}, Race{1, A}, Race{1, A}, B},
		"half escapes Schneider":      {[]Move{target(100), write(B, 50), write(A, 101)}, Race{2, A}, Race{1, B}, ""},
		"half of an odd target":       {[]Move{target(101), write(B, 50), write(A, 102)}, Race{2, A}, Race{2, A}, B},
		"undo takes the win back":     {moves: []Move{target(100), write(A, 101), {Do: Undo}}},
		"a higher target reopens":     {moves: []Move{target(100), write(A, 101), target(1000)}},
		"a lower target: first there": {[]Move{write(B, 200), write(A, 400), target(150)}, Race{1, B}, Race{1, B}, ""},
		"both out":                    {[]Move{target(100), share(A, 80, 2)}, Race{Round: 1}, Race{Round: 1}, ""},
		"the players say who": {
			[]Move{target(100), share(A, 80, 2), {Do: FirstOut, Team: B}, {Do: FirstAtBerg, Team: A}}, Race{1, B}, Race{1, A}, "",
		},
		"a correction asks again": {
			[]Move{target(100), share(A, 80, 2), {Do: FirstOut, Team: B}, {Do: Correct, Round: 1, Entry: share(A, 81, 2).Entry}},
			Race{Round: 1}, Race{Round: 1}, "",
		},
		"removing an early round": {moves: []Move{target(100), write(A, 40), write(A, 70), {Do: Remove, Round: 1}}, berg: Race{1, A}},
	} {
		if got := play(t, tt.moves...).Standing(); got.Win != tt.win || got.Berg != tt.berg || got.Schneider != tt.schneider {
			t.Errorf("%s: got %+v, want %v, %v, %q", name, got, tt.win, tt.berg, tt.schneider)
		}
	}
}

func TestRefusals(t *testing.T) {
	won := play(t, target(100), write(A, 101))
	for _, tt := range []struct {
		slate Slate
		move  Move
		key   string
	}{
		{New(), write(A, 0), "input.out_of_range"},
		{New(), write(A, 501), "input.out_of_range"},
		{New(), share(A, 20, 9), "input.out_of_range"},
		{New(), write("C", 20), "jass.choose_team"},
		{New(), share(A, 158, 1), "jass.no_rest"},
		{New(), Move{Do: Write, Entry: Entry{Team: A, Points: 257, Bonus: "match", Multiplier: 1}}, "jass.match_twice"},
		{New(), Move{Do: Write, Entry: Entry{Team: A, Points: 157, Bonus: "match", Multiplier: 1}}, "jass.match_twice"},
		{New(), Move{Do: Write, Entry: Entry{Team: A, Bonus: "weis7", Multiplier: 1}}, "jass.unknown_move"},
		{New(), Move{Do: Undo}, "jass.nothing_to_undo"},
		{New(), Move{Do: "dance"}, "jass.unknown_move"},
		{New(), target(99), "input.out_of_range"},
		{New(), Move{Do: Configure, Settings: Settings{NameB: new("")}}, "input.name_missing"},
		{New(), Move{Do: Configure, Settings: Settings{NameA: new("two\nlines")}}, "jass.unknown_move"},
		{won, write(B, 20), "jass.game_over"},
		{won, Move{Do: Remove, Round: 2}, "jass.no_such_round"},
		{won, Move{Do: Correct, Entry: write(A, 1).Entry}, "jass.no_such_round"},
		{won, Move{Do: FirstOut, Team: B}, "jass.no_tie"},
		{won, Move{Do: FirstAtBerg, Team: B}, "jass.no_tie"},
	} {
		if err := Check(tt.slate, tt.move); !errors.Is(err, refusal.New(tt.key)) {
			t.Errorf("%+v: got %v, want %s", tt.move, err, tt.key)
		}
	}
}

func TestSuggestionKeepsTheMultiplierWithinADeal(t *testing.T) {
	weis := Move{Do: Write, Entry: Entry{Team: B, Bonus: "weis20", Multiplier: 3, Rest: true}}
	if got, want := play(t, weis).Suggestion(), (Entry{Team: B, Multiplier: 3, Rest: true}); got != want {
		t.Errorf("after Weis: got %+v, want %+v", got, want)
	}
	if got, want := play(t, weis, share(A, 90, 3)).Suggestion(), (Entry{Team: A, Multiplier: 1, Rest: true}); got != want {
		t.Errorf("after the tricks: got %+v, want %+v", got, want)
	}
}

func TestResetAndSetupKeepTheSettings(t *testing.T) {
	settings := Settings{NameA: new("Rösli"), NameB: new("Sepp"), Target: new(1000), Reaches: new(true), Turned: new(true)}
	moves := []Move{{Do: Configure, Settings: settings}, {Do: Flip}, write(A, 57)}
	want := Slate{Names: Pair[string]{"Rösli", "Sepp"}, Target: 1000, Reaches: true, Turned: true, Flipped: true}
	for _, got := range []Slate{play(t, play(t, moves...).Setup()...), play(t, append(moves, Move{Do: Reset})...)} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

// checkMove applies a move if it is allowed, and holds the result to what is true of every slate.
func checkMove(t *testing.T, slate Slate, move Move) Slate {
	t.Helper()
	if Check(slate, move) != nil {
		return slate
	}
	before := fmt.Sprint(slate)
	next := Apply(slate, move, time.Time{})
	if fmt.Sprint(slate) != before {
		t.Fatalf("%+v changed the slate that it was given", move)
	}
	standing := next.Standing()
	for _, team := range Teams {
		if s := next.Strokes(team); s.Total() != standing.Totals.Of(team) || s.Rest < 0 || s.Rest > 19 {
			t.Fatalf("%+v stands for %d", s, standing.Totals.Of(team))
		}
	}
	if over := max(standing.Totals.A, standing.Totals.B) >= next.Goal(); over != standing.Over() {
		t.Fatalf("%+v with a target of %d", standing, next.Target)
	}
	return next
}

func TestRandomGames(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	actions := []Action{Write, Write, Write, Write, Write, Write, Correct, Remove, Undo, Undo, Flip, Configure, FirstOut, FirstAtBerg}
	for range 50 {
		slate := New()
		for range 60 {
			team := Teams[chance.IntN(2)]
			slate = checkMove(t, slate, Move{
				Do: actions[chance.IntN(len(actions))], Round: chance.IntN(8), Team: team,
				Entry:    Entry{Team: team, Points: chance.IntN(200), Multiplier: chance.IntN(4), Rest: chance.IntN(2) == 0},
				Settings: Settings{Target: new(chance.IntN(3000))},
			})
		}
	}
}

func FuzzMove(f *testing.F) {
	f.Add(`{"do":"write","entry":{"team":"A","points":57,"multiplier":2,"rest":true}}`)
	f.Add(`{"do":"correct","round":2,"entry":{"team":"B","bonus":"match","multiplier":8}}`)
	f.Add(`{"do":"remove","round":-1}`)
	f.Add(`{"do":"settings","settings":{"target":100,"name_a":"Rösli"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var move Move
		if json.Unmarshal([]byte(text), &move) == nil {
			checkMove(t, play(t, write(A, 57), share(B, 100, 2)), move)
		}
	})
}
