package shuffle

import (
	"encoding/hex"
	"strings"

	"parlour/models/refusal"
	"parlour/models/typed"
)

const maxEntropyValues = 12 // one per seat of the largest table

// The ways in which a typed recipe can be wrong.
var (
	ErrSeed           = refusal.New("updown.bad_seed")
	ErrEntropy        = refusal.New("updown.bad_entropy")
	ErrTooMuchEntropy = refusal.New("updown.too_much_entropy", "most", maxEntropyValues)
)

// SeedText is the seed in hex.
func (r Recipe) SeedText() string { return hex.EncodeToString(r.Seed) }

// EntropyText is the entropy in hex, with commas between the values.
func (r Recipe) EntropyText() string {
	values := make([]string, len(r.Entropy))
	for i, entropy := range r.Entropy {
		values[i] = hex.EncodeToString(entropy)
	}
	return strings.Join(values, ",")
}

// ParseRecipe reads what SeedText and EntropyText wrote, also after a trip
// through a mail client that wrapped the seed or put each value on its own line.
func ParseRecipe(seedText, entropyText string) (Recipe, error) {
	seed, ok := fromHex(strings.ReplaceAll(typed.Tidy(seedText), " ", ""))
	if !ok || len(seed) != SeedSize {
		return Recipe{}, refusal.InField("seed", ErrSeed)
	}
	recipe := Recipe{Seed: seed}
	if entropyText = typed.Tidy(entropyText); entropyText == "-" {
		return recipe, nil
	}
	values := strings.FieldsFunc(entropyText, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
	if len(values) > maxEntropyValues {
		return Recipe{}, refusal.InField("entropy", ErrTooMuchEntropy)
	}
	for _, value := range values {
		entropy, err := ParseEntropy(value)
		if err != nil {
			return Recipe{}, refusal.InField("entropy", err)
		}
		recipe.Entropy = append(recipe.Entropy, entropy)
	}
	return recipe, nil
}

// ParseEntropy reads one player's value: 1 to 32 bytes in hex.
func ParseEntropy(text string) ([]byte, error) {
	entropy, ok := fromHex(typed.Tidy(text))
	if !ok || len(entropy) == 0 || len(entropy) > MaxEntropySize {
		return nil, ErrEntropy
	}
	return entropy, nil
}

func fromHex(text string) ([]byte, bool) {
	bytes, err := hex.DecodeString(strings.TrimPrefix(strings.ToLower(text), "0x"))
	return bytes, err == nil
}
