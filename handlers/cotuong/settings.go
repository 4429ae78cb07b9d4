package cotuong

import (
	"cmp"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/models/cotuong"
	"parlour/models/refusal"
	"parlour/models/typed"
)

// adjustment changes a player's settings as a request asks.
type adjustment func(echo.Context, cotuong.Settings) (cotuong.Settings, error)

func flipped(_ echo.Context, settings cotuong.Settings) (cotuong.Settings, error) {
	settings.Flipped = !settings.Flipped
	return settings, nil
}

func chosen(c echo.Context, settings cotuong.Settings) (cotuong.Settings, error) {
	notation, badNotation := readNotation(cmp.Or(c.FormValue("notation"), string(settings.Notation)))
	faces, badFaces := oneOf("faces", cmp.Or(c.FormValue("faces"), string(settings.Faces)), cotuong.Characters, cotuong.Names, cotuong.Pictures)
	settings.Notation, settings.Faces = notation, faces
	settings.Confirm, settings.NoTips = typed.Yes(c.FormValue("confirm")), !typed.Yes(c.FormValue("tips"))
	return settings, cmp.Or(badNotation, badFaces)
}

func readNotation(text string) (cotuong.Notation, error) {
	return oneOf("notation", text, cotuong.WXF, cotuong.Vietnamese, cotuong.ICCS)
}

// oneOf reads a field with a few values, of which the first is its default.
func oneOf[T ~string](field, text string, values ...T) (T, error) {
	value := cmp.Or(T(strings.ToLower(strings.TrimSpace(text))), values[0])
	if slices.Contains(values, value) {
		return value, nil
	}
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	return values[0], refusal.New("cotuong.menu.one_of", "field", field, "values", strings.Join(names, ", "))
}
