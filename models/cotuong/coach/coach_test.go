package coach

import (
	"testing"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

func TestTips(t *testing.T) {
	for name, tt := range map[string]struct {
		bot, off    bool
		moves, want string
	}{
		"a quiet move":           {moves: "h2e2"},
		"left hanging":           {moves: "h2h5 a9a8 h5g5", want: "cotuong.tip.left g6g5"},
		"said once":              {moves: "h2h5 a9a8 h5g5 a8a9 a3a4"},
		"an exchange":            {moves: "h2h9"},
		"switched off":           {off: true, moves: "h2h5 a9a8 h5g5"},
		"while the bot thinks":   {bot: true, moves: "h2h5 a9a8 h5g5"},
		"lost to the bot":        {bot: true, moves: "h2h5 a9a8 h5g5 g6g5", want: "cotuong.tip.lost g6g5"},
		"spared by the bot":      {bot: true, moves: "h2h5 a9a8 h5g5 a8a9", want: "cotuong.tip.threat g6g5"},
		"exchanged with the bot": {bot: true, moves: "h2h9 i9h9"},
	} {
		game, err := cotuong.Paste(tt.moves)
		if err != nil {
			t.Fatal(name, err)
		}
		var got string
		if tip := TipFor(cotuong.Solo{Game: game, Setup: cotuong.Setup{Bot: tt.bot}, Settings: cotuong.Settings{NoTips: tt.off}}); tip != nil {
			got = tip.Key + " " + tip.Capture.String()
			if tip.Victim.Kind() != board.Cannon || tip.Hunter.Kind() != board.Soldier {
				t.Errorf("%s: %v takes %v", name, tip.Hunter, tip.Victim)
			}
		}
		if got != tt.want {
			t.Errorf("%s: got %q, want %q", name, got, tt.want)
		}
	}
}

func TestAdviceComesWithTheSecondSlip(t *testing.T) {
	var slips Slips
	for _, step := range [][2]string{
		{"horse_leg", ""}, {"palace", ""}, {"horse_leg", "cotuong.advice.horse_leg"}, {"shape_horse", ""}, {"shape_cannon", "cotuong.advice.general"},
	} {
		var advice string
		if slips, advice = ParseSlips(slips.String()).Add(&cotuong.Illegal{Refusal: refusal.New("cotuong." + step[0])}); advice != step[1] {
			t.Errorf("%s: got %q, want %q", step[0], advice, step[1])
		}
	}
}

func FuzzParseSlips(f *testing.F) {
	for _, seed := range []string{"", "5", "65535", "65536", "-1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if slips := ParseSlips(text); ParseSlips(slips.String()) != slips {
			t.Errorf("%q does not survive writing", text)
		}
	})
}
