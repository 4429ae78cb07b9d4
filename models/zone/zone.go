// Package zone reads time zones as people and browsers name them. It is by itself because its tables would burden the offline pack.
package zone

import (
	"path"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zones of their own
	"unicode"

	"parlour/models/refusal"
	"parlour/models/typed"
)

// loaded keeps zones by their proper names, of which there are a few hundred.
var loaded sync.Map

// Named finds a time zone by a name such as Europe/Zurich, in any case. No name is UTC.
func Named(name string) (*time.Location, error) {
	if zone, known := loaded.Load(name); known {
		return zone.(*time.Location), nil
	}
	name = strings.ReplaceAll(typed.Tidy(name), " ", "_")
	for _, spelling := range []string{name, capitalised(name), strings.ToUpper(name)} {
		if zone, err := time.LoadLocation(spelling); err == nil && zone != time.Local {
			if path.Clean(spelling) == spelling {
				loaded.Store(spelling, zone)
			}
			return zone, nil
		}
	}
	return nil, refusal.New("admin.bad_zone")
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
