package gifts

import (
	"fmt"
	"slices"
	"testing"

	"parlour/models/table"
	"parlour/models/updown"
)

func run(id string, length int) updown.Life {
	return updown.Life{Player: table.Player{ID: id}, Turns: slices.Repeat([]updown.Turn{{Guess: updown.Up, Points: 10}}, length)}
}

func TestEachThresholdGivesOneGift(t *testing.T) {
	all := []string{
		"streak/g/5 3 []", "streak/g/10 5 [up-or-even down-or-even]", "streak/g/15 15 [double-up double-down]",
		"streak/g/20 50 [leap pass]", "streak/g/25 50 [leap pass]",
	}
	for length, count := range map[int]int{0: 0, 4: 0, 5: 1, 9: 1, 10: 2, 19: 3, 20: 4, 25: 5} {
		var got []string
		for _, gift := range ForStreak("g", run("ann", length)) {
			got = append(got, fmt.Sprint(gift.Reason, " ", gift.Diamonds, " ", gift.Items))
		}
		if !slices.Equal(got, all[:count]) {
			t.Errorf("a streak of %d gave %v", length, got)
		}
	}
}

func TestASpecialCardBreaksTheRun(t *testing.T) {
	for length, want := range map[int]int{9: 0, 10: 1} {
		life := run("ann", length)
		life.Turns[4].Guess = updown.UpOrEven
		if got := ForStreak("g", life); len(got) != want {
			t.Errorf("%d turns gave %v", length, got)
		}
	}
	twice := run("ann", 11)
	twice.Turns[5].Guess = updown.Leap
	if got := ForStreak("g", twice); len(got) != 1 {
		t.Errorf("two runs of five in one game gave %v", got)
	}
}

func TestAchievements(t *testing.T) {
	even := func(points int) updown.Life {
		return updown.Life{Turns: []updown.Turn{{Guess: updown.Even, Points: points}}}
	}
	for _, tt := range []struct {
		lives []updown.Life
		games int
		want  []string
	}{
		{[]updown.Life{even(50)}, 1, []string{"first-even"}},
		{[]updown.Life{even(-4)}, 9, nil},
		{[]updown.Life{run("a", 0)}, 10, []string{"games/10"}},
		{[]updown.Life{run("a", 3), run("b", 2), run("c", 0), run("d", 0)}, 100, []string{"best-of-table", "games/100"}},
		{[]updown.Life{run("a", 3), run("b", 3), run("c", 0), run("d", 0)}, 1, nil},
		{[]updown.Life{run("a", 2), run("b", 0), run("c", 0), run("d", 0)}, 1, nil},
		{[]updown.Life{run("a", 4), run("b", 0), run("c", 0)}, 1, nil},
	} {
		var got []string
		for _, gift := range Achievements(&updown.Game{Lives: tt.lives}, tt.lives[0], tt.games) {
			got = append(got, gift.Reason)
		}
		if !slices.Equal(got, tt.want) {
			t.Errorf("%v after %d games gave %v", tt.lives, tt.games, got)
		}
	}
}
