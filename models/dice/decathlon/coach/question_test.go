package coach

import (
	"fmt"
	"math"
	"net/url"
	"slices"
	"strings"
	"testing"

	"parlour/models/dice/decathlon"
	"parlour/models/refusal"
)

func ask(event, query string) (decathlon.Run, error) {
	fields, _ := url.ParseQuery(query)
	return Read(slices.IndexFunc(decathlon.Events[:], func(e decathlon.Event) bool { return e.Name == event }), fields.Get)
}

// The values are small enough to work out on paper.
func TestAdvice(t *testing.T) {
	tests := []struct {
		event, query, say string
		value             float64
	}{
		{"hurdles", "dice=33344&rethrows=1", "rethrow", 17.5},
		{"hurdles", "dice=3, 3, 4, 4, 4&rethrows=1", "freeze_set", 18},
		{"1500m", "dice=１&frozen=555-5555&rethrows=1", "rethrow", 36.5},
		{"shot_put", "dice=2222222&attempt=3", "another", (5*14 + 20) / 6.0},
		{"shot_put", "dice=6666&attempt=3", "stop", 24},
		{"discus", "dice=61&frozen=666&attempt=3", "stop", 24},
		{"discus", "dice=61&frozen=666&attempt=3&best=24", "freeze_these", 26},
		{"long_jump", "stage=jump&dice=61&attempt=3", "freeze_these", 9.5},
		{"high_jump", "height=30&best=20&attempt=3", "try", 20 + 10.0/7776},
		{"pole_vault", "height=48&attempt=3", "try", 48 / math.Pow(6, 8)},
	}
	for _, test := range tests {
		run, err := ask(test.event, test.query)
		if err != nil {
			t.Fatalf("%s %s: %v", test.event, test.query, err)
		}
		value, say := Value(run), Say(run, best(run)).Key
		if say != "decathlon.do."+test.say || math.Abs(value-test.value) > 1e-9 {
			t.Errorf("%s %s: %s for %v, want %s for %v", test.event, test.query, say, value, test.say, test.value)
		}
	}
}

func TestImpossiblePositionsNameTheirField(t *testing.T) {
	for _, test := range [][4]string{
		{"100m", "dice=", "dice", "no_dice"},
		{"100m", "dice=1237", "dice", "not_a_face"},
		{"100m", "dice=123", "dice", "set_size"},
		{"100m", "dice=1234&frozen=12", "frozen", "whole_sets"},
		{"100m", "dice=1234&frozen=12341234", "frozen", "whole_sets"},
		{"100m", "dice=1234&rethrows=6", "rethrows", "out_of_range"},
		{"shot_put", "dice=222222222", "dice", "too_many"},
		{"shot_put", "dice=212", "dice", "fouled"},
		{"discus", "dice=2222&frozen=3", "frozen", "unfit"},
		{"discus", "dice=2222", "dice", "all_dice"},
		{"long_jump", "dice=111&frozen=45", "frozen", "overstep"},
		{"long_jump", "dice=111111&stage=jump", "dice", "too_many"},
		{"high_jump", "height=13", "height", "odd_height"},
		{"high_jump", "height=12&best=12", "best", "best_above"},
	} {
		_, err := ask(test[0], test[1])
		if got := refusal.From(err); got == nil || got.Field != test[2] || !strings.HasSuffix(got.Key, "."+test[3]) {
			t.Errorf("%v: got %+v", test, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for event := range uint8(len(decathlon.Events)) {
		f.Add(event, "dice=24&frozen=222&attempt=2&best=12&height=14")
		f.Add(event, fmt.Sprintf("dice=%s&stage=jump", "12345612"[:decathlon.Events[event].Dice]))
	}
	f.Fuzz(func(t *testing.T, event uint8, query string) {
		run, err := ask(decathlon.Events[int(event)%len(decathlon.Events)].Name, query)
		if err != nil {
			if refused := refusal.From(err); refused == nil || refused.Field == "" {
				t.Fatalf("%v blames no field", err)
			}
			return
		}
		if advice := Advise(run)[0]; run.Check(advice.Choice) != nil || math.Abs(advice.Value) > 48.001 {
			t.Errorf("%+v gets the advice %+v", run, advice)
		}
	})
}
