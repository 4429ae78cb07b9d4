package yahtzee

import (
	"net/url"
	"testing"

	"parlour/models/refusal"
)

func TestReadPositionAsPeopleTypeIt(t *testing.T) {
	want := Position{Card: Card{Open: 1<<Ones | 1<<Chance, Upper: 40}, Dice: Dice{3, 3, 4, 5, 6}, RollsLeft: 2}
	for _, dice := range []string{"33456", " 3 3 4 5 6\n", "3, 3, 4, 5, 6", "3-3-4-5-6", "３３４５６", "⚂⚂⚃⚄⚅", "[3;3;4;5;6]\u200b"} {
		for _, open := range [][]string{{"ones,chance"}, {"", "chance", "ones"}, {" Ones, CHANCE,"}} {
			if got, err := ReadPosition(url.Values{"dice": {dice}, "open": open, "upper": {"40"}}); got != want || err != nil {
				t.Errorf("%q %q: %+v, %v", dice, open, got, err)
			}
		}
	}
}

func TestReadPositionNamesTheFault(t *testing.T) {
	for query, want := range map[string]string{
		"dice=":                     "dice yahtzee.refused.five",
		"dice=334561":               "dice yahtzee.refused.five",
		"dice=33457":                "dice dicegame.not_a_face",
		"open=":                     "open yahtzee.refused.none_open",
		"open=sevens":               "open yahtzee.refused.no_box",
		"upper=1":                   "upper yahtzee.refused.upper",
		"open=chance&upper=106":     "upper input.out_of_range",
		"yahtzee50=1":               "yahtzee50 yahtzee.refused.fifty",
		"rolls_left=3":              "rolls_left input.out_of_range",
		"open=chance&rolls_left=-1": "rolls_left input.out_of_range",
	} {
		form, _ := url.ParseQuery(query)
		_, err := ReadPosition(form)
		if refused := refusal.From(err); refused == nil || refused.Field+" "+refused.Key != want {
			t.Errorf("%s: %+v, want %s", query, refused, want)
		}
	}
}

func FuzzReadPosition(f *testing.F) {
	f.Add("ones,chance", "40", "1", "33456", "2")
	f.Add("yahtzee", "105", "", "⚀⚀ 1,1,1", "0")
	f.Fuzz(func(t *testing.T, open, upper, fifty, dice, left string) {
		at, err := ReadPosition(url.Values{"open": {open}, "upper": {upper}, "yahtzee50": {fifty}, "dice": {dice}, "rolls_left": {left}})
		if err != nil {
			return
		}
		form, _ := url.ParseQuery(at.Query())
		form.Set("dice", dice)
		if again, err := ReadPosition(form); again != at || err != nil || at.Allowed(at.Dice) == 0 {
			t.Errorf("%+v came back as %+v, %v", at, again, err)
		}
	})
}
