package shuffle

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"parlour/models/refusal"
)

var seed = strings.Repeat("ab", SeedSize)

var recipes = []struct {
	name, seed, entropy string
	want                string // the entropy, written back
	refused             error
	field               string
}{
	{name: "no entropy", seed: seed},
	{name: "a dash for none", seed: seed, entropy: " - "},
	{name: "wrapped by a mail client", seed: seed[:41] + "\r\n" + seed[41:], entropy: "01\n02ff;\n03", want: "01,02ff,03"},
	{name: "capitals and prefixes", seed: "0X" + strings.ToUpper(seed), entropy: "0xFF,", want: "ff"},
	{name: "the longest value", seed: seed, entropy: seed, want: seed},
	{name: "a full table", seed: seed, entropy: strings.Repeat("01,", 12), want: strings.Repeat("01,", 11) + "01"},
	{name: "no seed", refused: ErrSeed, field: "seed"},
	{name: "a short seed", seed: seed[2:], refused: ErrSeed, field: "seed"},
	{name: "a seed that is not hex", seed: "zz" + seed[2:], refused: ErrSeed, field: "seed"},
	{name: "half a byte", seed: seed, entropy: "01,f", refused: ErrEntropy, field: "entropy"},
	{name: "an empty value", seed: seed, entropy: "0x", refused: ErrEntropy, field: "entropy"},
	{name: "too long a value", seed: seed, entropy: seed + "00", refused: ErrEntropy, field: "entropy"},
	{name: "more values than seats", seed: seed, entropy: strings.Repeat("01,", 13), refused: ErrTooMuchEntropy, field: "entropy"},
}

func TestParseRecipe(t *testing.T) {
	for _, tt := range recipes {
		t.Run(tt.name, func(t *testing.T) {
			got, err := ParseRecipe(tt.seed, tt.entropy)
			switch {
			case !errors.Is(err, tt.refused):
				t.Errorf("got %v, want %v", err, tt.refused)
			case err != nil && refusal.From(err).Field != tt.field:
				t.Errorf("blamed %q, want %q", refusal.From(err).Field, tt.field)
			case err == nil && (got.SeedText() != seed || got.EntropyText() != tt.want):
				t.Errorf("got %s and %q", got.SeedText(), got.EntropyText())
			}
		})
	}
}

func FuzzParseRecipe(f *testing.F) {
	for _, tt := range recipes {
		f.Add(tt.seed, tt.entropy)
	}
	f.Fuzz(func(t *testing.T, seed, entropy string) {
		recipe, err := ParseRecipe(seed, entropy)
		if err != nil {
			if refused := refusal.From(err); refused == nil || refused.Field == "" {
				t.Errorf("%v blames no field", err)
			}
			return
		}
		if again, err := ParseRecipe(recipe.SeedText(), recipe.EntropyText()); err != nil || !reflect.DeepEqual(again, recipe) {
			t.Errorf("%+v reads back as %+v, %v", recipe, again, err)
		}
	})
}
