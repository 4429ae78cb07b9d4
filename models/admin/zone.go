package admin

import (
	"strings"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zones of their own
	"unicode"

	"parlour/models/refusal"
	"parlour/models/typed"
)

// Zone finds a time zone by a name such as Europe/Zurich, in any case. No name is UTC.
func Zone(name string) (*time.Location, error) {
	name = strings.ReplaceAll(typed.Tidy(name), " ", "_")
	for _, spelling := range []string{name, capitalised(name), strings.ToUpper(name)} {
		if zone, err := time.LoadLocation(spelling); err == nil && zone != time.Local {
			return zone, nil
		}
	}
	return nil, refusal.New("desk.bad_zone")
}

// capitalised spells a name as nearly all zones are: America/New_York.
func capitalised(name string) string {
	last := '/'
	return strings.Map(func(r rune) rune {
		begins := !unicode.IsLetter(last)
		if last = r; begins {
			return unicode.ToUpper(r)
		}
		return unicode.ToLower(r)
	}, name)
}

// Midnight is when the day began, on the clocks that now is read from.
func Midnight(now time.Time) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, now.Location())
}
