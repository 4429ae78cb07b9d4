// Package admin holds what admins work with: switches, the log and the day's figures.
package admin

import (
	"strings"
	"time"

	"parlour/models/refusal"
)

// SetupLife is how long the link that makes the first admin works.
const SetupLife = 24 * time.Hour

// ErrSetupLapsed says that this link makes no admin.
var ErrSetupLapsed = refusal.New("desk.setup.lapsed")

// Switch is a part of the site that an admin can turn off.
type Switch struct {
	Name     string   // a room's is also the name of its card on the home page
	Title    string   // a translation key
	Hint     string   // another, or none
	Prefixes []string // the addresses that it closes
}

// Switches are all on until an admin says otherwise.
var Switches = []Switch{
	{Name: "updown", Title: "updown.title", Hint: "desk.switch.updown_hint", Prefixes: []string{"/updown"}},
	{Name: "lobbies", Title: "desk.switch.lobbies", Hint: "desk.switch.lobbies_hint"},
	{Name: "cotuong", Title: "cotuong.title", Prefixes: []string{"/cotuong"}},
	{Name: "dice", Title: "dice.title", Hint: "desk.switch.dice_hint", Prefixes: []string{"/dice", "/yahtzee", "/decathlon"}},
	{Name: "spinner", Title: "spinner.title", Prefixes: []string{"/spinner"}},
	{Name: "jass", Title: "jass.title", Prefixes: []string{"/jass"}},
	{Name: "shop", Title: "desk.switch.shop", Hint: "desk.switch.shop_hint", Prefixes: []string{"/updown/shop", "/updown/gifts"}},
}

// Covers reports whether an address is behind the switch.
func (s Switch) Covers(path string) bool {
	for _, prefix := range s.Prefixes {
		if rest, ok := strings.CutPrefix(path, prefix); ok && (rest == "" || rest[0] == '/') {
			return true
		}
	}
	return false
}

// Entry is a line of the admins' log.
type Entry struct {
	ID      int64
	At      time.Time
	Admin   string // their name at the time; "" for the command line
	Action  string // a translation key, whose text has a place for the subject
	Subject string
}

// Figure is a count for the desk's front page.
type Figure struct {
	Label string // a translation key
	Count int
}
