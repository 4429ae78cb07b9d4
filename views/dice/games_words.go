package dice

import (
	"context"
	"math"
	"slices"
	"strconv"

	"parlour/models/dice"
	"parlour/models/dice/review"
	"parlour/views/ui"
)

// Style is the style sheet of these views.
const Style = "dice-table"

// Name is what a seat is called. Anonymous players in company are told apart by number.
func Name(ctx context.Context, names dice.Names, seat int) string {
	if names[seat] == "" && len(names) > 1 {
		return orAnonymous(ctx, "") + " " + strconv.Itoa(seat+1)
	}
	return orAnonymous(ctx, names[seat])
}

func orAnonymous(ctx context.Context, name string) string {
	if name == "" {
		return ui.T(ctx, "dicegame.anonymous")
	}
	return name
}

// Points writes expected points with two decimals.
func Points(ctx context.Context, points float64) string {
	hundredths := int(math.Round(points * 100))
	size := max(hundredths, -hundredths)
	text := ui.T(ctx, "dicegame.decimal", "whole", size/100, "part", strconv.Itoa(100 + size%100)[1:])
	if hundredths < 0 {
		return "−" + text
	}
	return text
}

// Gain is Points with a plus sign where there is a gain.
func Gain(ctx context.Context, points float64) string {
	if points >= 0.005 {
		return "+" + Points(ctx, points)
	}
	return Points(ctx, points)
}

// Words words a phrase, without its dice.
func Words(ctx context.Context, phrase review.Phrase) string {
	values := slices.Clone(phrase.Values)
	for i, value := range values {
		if key, ok := value.(review.Key); ok {
			values[i] = ui.T(ctx, string(key))
		}
	}
	return ui.T(ctx, phrase.Key, values...)
}
