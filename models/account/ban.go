package account

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/typed"
)

// The limits. Lengths are in characters.
const (
	LongestNote = 300
	LongestPlea = 1000
)

// The refusals of bans and appeals.
var (
	ErrNoReason = refusal.New("fair.no_reason")
	ErrBanAdmin = refusal.New("fair.admin.not_an_admin")
	ErrNoPlea   = refusal.New("fair.ban.no_plea")
	ErrAppealed = refusal.New("fair.ban.appealed")
)

// Reason is why a player is reported or banned.
type Reason string

// Reasons are all there are: a report has no free text.
var Reasons = []Reason{"bot", "accounts", "name", "pestering"}

// ParseReason reads one of Reasons.
func ParseReason(text string) (Reason, error) {
	if !slices.Contains(Reasons, Reason(text)) {
		return "", ErrNoReason
	}
	return Reason(text), nil
}

// Ban lasts until an admin lifts it.
type Ban struct {
	Player   string
	Nickname nickname.Nickname // as it was then
	Reason   Reason
	Note     string // the admin's words to the player
	Created  time.Time
	Deleted  bool    // the player's data is gone, and there is nothing to appeal for
	Appeal   *Appeal // nil until it is made
}

// Appeal is a banned player's side of the story.
type Appeal struct {
	Plea    string
	Refused bool
}

// Waiting reports whether an admin has yet to decide an appeal.
func (b *Ban) Waiting() bool { return b.Appeal != nil && !b.Appeal.Refused }

// ParseNote reads what an admin tells a banned player, which may be nothing.
func ParseNote(text string) (string, error) { return within(typed.Tidy(text), LongestNote) }

// ParsePlea reads an appeal, and keeps its lines.
func ParsePlea(text string) (string, error) {
	var lines []string
	for line := range strings.Lines(text) {
		if line = typed.Tidy(line); line != "" {
			lines = append(lines, line)
		}
	}
	if lines == nil {
		return "", ErrNoPlea
	}
	return within(strings.Join(lines, "\n"), LongestPlea)
}

func within(text string, most int) (string, error) {
	if utf8.RuneCountInString(text) > most {
		return "", refusal.New("fair.too_long", "most", most)
	}
	return text, nil
}
