package commands

import (
	"strings"
	"testing"

	"parlour/models/dice/dicetest"
)

func TestOutput(t *testing.T) {
	for _, test := range []struct {
		text  string
		odds  bool
		faces []int
		want  string
	}{
		{"4d6kh3", false, []int{4, 1, 6, 3}, "Read as: 4 dice with 6 sides, keeping the highest 3.\nDice: 4 (1) 6 3\nTotal: 13\n"},
		{"d6! + d4r1", false, []int{6, 2, 1, 3}, "Dice: 6+2 1>3\nTotal: 11\n"},
		{"d6pdrt", false, []int{1, 1, 1, 1, 1}, "Paydirt: Offense 10, Defense 1\n"},
		{"2d6", true, nil, "       7  16.6667%   58.3333%   58.3333%\n"},
		{"d6!", true, nil, "Minimum 1, maximum inf, mean 4.200000, standard deviation 3.261901\nExplosions"},
		{"100d1000kh50", true, nil, "too large to compute"},
		{"4d6kh5", false, nil, "must be left to count.\n  4d6kh5\n     ^^^"},
		{"100d1000!>1", false, nil, "about 100,000 dice"},
	} {
		var out strings.Builder
		command := Roll{Expression: strings.Fields(test.text), Odds: test.odds, Dice: dicetest.Seeded(1).Load(test.faces...)}
		if err := command.Run(t.Context(), &out); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), test.want) {
			t.Errorf("%s printed\n%s\nwant\n%s", test.text, &out, test.want)
		}
	}
}

func TestItRollsWithoutInjectedDice(t *testing.T) {
	var out strings.Builder
	if err := (&Roll{Expression: []string{"3d1"}}).Run(t.Context(), &out); err != nil || !strings.HasSuffix(out.String(), "Total: 3\n") {
		t.Errorf("got %q, %v", &out, err)
	}
}
