package course

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/mate"
	"parlour/models/refusal"
)

func named(id string) *Step { return Shipped().Find(func(s *Step) bool { return s.ID == id }) }

func TestHintsPlayEveryStepThroughAtPar(t *testing.T) {
	for _, step := range Shipped().Steps {
		attempt := step.Begin()
		for !attempt.Done {
			if err := attempt.Enter(cotuong.Write(&attempt.Position, attempt.Hint(), cotuong.WXF)); err != nil {
				t.Fatalf("%s after %q: %v", step.ID, attempt.Trail(), err)
			}
		}
		if attempt.Played() != step.Par || attempt.Grade() != BestGrade || attempt.Hint() != board.NoMove {
			t.Errorf("%s: %s, but par is %d", step.ID, attempt.Trail(), step.Par)
		}
		if again, err := step.Resume(attempt.Trail()); err != nil || !again.Done || again.Position != attempt.Position {
			t.Errorf("%s does not resume: %v", step.ID, err)
		}
		if named(step.ID) != step || step.Lesson.Emblem.Piece() == board.Empty || step.Start.InCheck() != (step.Goal == Escape) {
			t.Errorf("%s: its id is taken, its lesson has no emblem, or the check does not fit its goal", step.ID)
		}
	}
}

func TestKeysAreExactlyTheMovesThatSucceed(t *testing.T) {
	for _, step := range Shipped().Steps {
		if step.Goal == Stars || step.Line != nil {
			continue
		}
		accepted := slices.DeleteFunc(step.Start.LegalMoves(), func(m board.Move) bool { return step.Begin().Play(m) != nil })
		if !slices.Equal(slices.Sorted(slices.Values(accepted)), slices.Sorted(slices.Values(step.Key))) {
			t.Errorf("%s accepts %v, but its key is %v", step.ID, accepted, step.Key)
		}
	}
}

// forces searches every move and every defence. It shares only the rules with the prover that judges.
func forces(p *board.Position, move board.Move, n int, check bool) bool {
	after := p.After(move)
	replies := after.LegalMoves()
	if len(replies) == 0 || n == 1 {
		return len(replies) == 0 && after.InCheck() == check
	}
	return !slices.ContainsFunc(replies, func(reply board.Move) bool {
		next := after.After(reply)
		return !slices.ContainsFunc(next.LegalMoves(), func(m board.Move) bool { return forces(&next, m, n-1, check) })
	})
}

func TestEveryMateIsForcedAndNoneIsShorter(t *testing.T) {
	for _, step := range Shipped().Steps {
		if step.Goal != Mate && step.Goal != Stalemate {
			continue
		}
		for _, move := range step.Start.LegalMoves() {
			if forces(&step.Start, move, step.Par, step.Goal == Mate) != slices.Contains(step.Key, move) {
				t.Errorf("%s: the search and the key differ on %s", step.ID, move)
			}
		}
		prover := mate.New(proofNodes / 2)
		prover.Solutions(&step.Start, step.Par)
		if shortest := prover.Shortest(&step.Start, step.Par); shortest != step.Par || prover.Spent() {
			t.Errorf("%s wins in %d, not %d, or needs too many nodes", step.ID, shortest, step.Par)
		}
	}
}

func TestRefusalsLeaveThePosition(t *testing.T) {
	for _, c := range []struct {
		step, trail, text, key string
		slips                  int
	}{
		{"chariot-first", "", "b2c3", "cotuong.shape_chariot", 0},
		{"chariot-first", "", "a0a1", "cotuong.no_piece", 0},
		{"chariot-first", "", "d0d1", "course.refusal.resting", 0},
		{"chariot-first", "b2f2", "f2f9", "course.refusal.general", 0},
		{"chariot-first", "b2b7", "b7b8", "course.refusal.done", 0},
		{"chariot-first", strings.Repeat("b2b3b3b2", MostMoves/2), "b2b7", "course.refusal.too_long", 0},
		{"blocks-leg", "", "e4f6", "cotuong.horse_leg", 0},
		{"facing-pinned", "", "e3g4", "cotuong.facing_generals", 0},
		{"check-chariot", "", "b3b8", "course.miss.no_check", 1},
		{"reading-sideways", "", "b2e2", "course.miss.other_move", 1},
		{"writing-cannon", "", "C2=5", "course.miss.other_move", 1},
		{"writing-cannon", "", "b2e2", "course.refusal.not_wxf", 0},
		{"writing-horse", "", "M8.7", "course.refusal.not_wxf", 0},
		{"writing-horse", "", "hello", "cotuong.move_unreadable", 0},
		{"two-chariots", "", "i3i4", "course.miss.defended", 1},
		{"two-chariots", "d7d9", "i3i4", "course.miss.defended", 1},
	} {
		attempt, err := named(c.step).Resume(c.trail)
		if err != nil {
			t.Fatal(c, err)
		}
		before := attempt.Position
		err = attempt.Enter(c.text)
		if refused := refusal.From(err); refused == nil || err.Error() != c.key || attempt.Position != before || attempt.Slips != c.slips {
			t.Errorf("%v: %v with %d slips", c, err, attempt.Slips)
		}
		if miss, ok := errors.AsType[*Miss](err); ok && c.key == "course.miss.defended" {
			if after := before.After(miss.Move); !after.IsLegal(miss.Reply) {
				t.Errorf("%v: the reply %s is illegal", c, miss.Reply)
			}
		}
	}
}

func TestWXFIsTakenAsPeopleTypeIt(t *testing.T) {
	for _, text := range []string{"C8=5", " c8=5 ", "C8.5", "Ｃ８＝５", "C 8 = 5"} {
		if attempt := named("writing-cannon").Begin(); attempt.Enter(text) != nil || !attempt.Done {
			t.Errorf("%q is refused", text)
		}
	}
}

func TestDetoursAndSlipsLowerTheGrade(t *testing.T) {
	for trail, want := range map[string]int{"b2b7": 3, "b2b3b3b7": 2, "b2b3b3b4b4b7": 2, "b2b3b3b4b4b5b5b7": 1} {
		attempt, _ := named("chariot-first").Resume(trail)
		clean := attempt.Grade()
		if attempt.Slips++; clean != want || attempt.Grade() != max(want-1, 1) {
			t.Errorf("%s: %d, and %d with a slip; want %d", trail, clean, attempt.Grade(), want)
		}
	}
}

func TestASoldierPastAStarIsStuck(t *testing.T) {
	for trail, want := range map[string]bool{"c4c5": false, "c4c5c5c6": true} {
		if attempt, _ := named("soldier-across").Resume(trail); attempt.Stuck() != want {
			t.Errorf("%s: stuck is not %v", trail, want)
		}
	}
}

func TestProgressKeepsTheBestInAnyOrder(t *testing.T) {
	lesson := named("chariot-first").Lesson
	progress := Saved.Start()
	for _, event := range []Event{{Step: "chariot-first", Grade: 3}, {Step: "chariot-first", Grade: 1}, {Step: "chariot-takes", Grade: 2}, {Faces: cotuong.Names}} {
		if err := Saved.Check(progress, event); err != nil {
			t.Fatal(event, err)
		}
		progress = Saved.Apply(progress, event, time.Time{})
	}
	if progress.Grades["chariot-first"] != 3 || progress.Finished(lesson.Steps) != 2 || progress.Grade(lesson) != 0 ||
		progress.Open(lesson.Steps).ID != "chariot-turns" || progress.OtherFaces() != cotuong.Characters {
		t.Errorf("%+v", progress)
	}
	progress = Saved.Apply(progress, Event{Step: "chariot-turns", Grade: 3}, time.Time{})
	if progress.Grade(lesson) != 2 || progress.Open(lesson.Steps) != nil {
		t.Errorf("%+v", progress)
	}
	for _, event := range []Event{{}, {Step: "nothing", Grade: 1}, {Step: "moon"}, {Step: "moon", Grade: 4}, {Faces: "plain"}, {Step: "moon", Grade: 1, Faces: cotuong.Names}} {
		if Saved.Check(progress, event) == nil {
			t.Errorf("%+v is accepted", event)
		}
	}
}

func TestLoadRefusesFaultyLessons(t *testing.T) {
	for _, step := range []string{`"stars":"z9"`, `"key":"a1"`, `"red":"Qe0"`, `"red":"Ke0 Re0"`, `"red":"Ke0","black":"Ke9"`} {
		if _, err := load([]byte(`[{"lessons":[{"steps":[{` + step + `}]}]}]`)); err == nil {
			t.Errorf("%s is accepted", step)
		}
	}
}

func FuzzResume(f *testing.F) {
	for i, trail := range []string{"b2b7", "h1h6h6c", "a0a6a6f6f6f9", "b2b5é"} {
		f.Add(uint8(i), trail)
	}
	f.Fuzz(func(t *testing.T, index uint8, trail string) {
		steps := Shipped().Steps
		attempt, err := steps[int(index)%len(steps)].Resume(trail)
		if !strings.HasPrefix(trail, attempt.Trail()) || (err == nil) != (attempt.Trail() == trail) {
			t.Errorf("%q became %q: %v", trail, attempt.Trail(), err)
		}
	})
}
