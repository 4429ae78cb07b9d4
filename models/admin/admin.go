// Package admin holds what admins work with: switches, the log and the day's figures.
package admin

import (
	"context"
	"slices"
	"strings"
	"time"

	"parlour/models/refusal"
)

// SetupLife is how long the link that makes the first admin works.
const SetupLife = 24 * time.Hour

// ErrSetupLapsed says that this link makes no admin.
var ErrSetupLapsed = refusal.New("admin.setup.lapsed")

// Switch is a part of the site that is on until an admin turns it off.
type Switch struct {
	Name     string   // a room's is also the name of its card on the home page
	Title    string   // a translation key
	Hint     string   // another, or none
	Prefixes []string // the addresses that it closes
	// TurnedOff, if set, follows the switching off.
	TurnedOff func(ctx context.Context) error
}

// Under reports whether a path is one of these, or lies below one.
func Under(path string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool {
		rest, ok := strings.CutPrefix(path, prefix)
		return ok && (rest == "" || rest[0] == '/')
	})
}

// Entry is a line of the admins' log.
type Entry struct {
	ID      int64
	At      time.Time
	Admin   string // their name at the time; "" for the command line
	Action  string // a translation key, whose text has a place for the subject
	Subject string
}

// Figure is a count for the admin pages' front page.
type Figure struct {
	Label string // a translation key
	Count int
}
