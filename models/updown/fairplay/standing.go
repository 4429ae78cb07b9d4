package fairplay

import (
	"slices"
	"time"

	"parlour/models/account"
	"parlour/models/nickname"
	"parlour/models/refusal"
)

const (
	// FlagsToHide is how many flags take a player out of the rankings until an admin has looked.
	FlagsToHide = 2
	// FlagsKept is how many of a player's flags keep their evidence.
	FlagsKept = 5
)

// Standing is what the judged picks say about a player.
type Standing struct {
	Judged    int
	Picks     []Pick    // the present long window
	Flags     int       // since an admin last cleared them
	Challenge Challenge // 0 if none is owed
	Exempt    bool      // an admin knows of an aid with a machine's timing
}

// Judge takes the next short window, and returns the window that raised a flag, or nil.
// A short and a long window that end together raise one flag between them.
func (s *Standing) Judge(window []Pick, challenge Challenge) []Pick {
	if len(s.Picks) >= LongWindow {
		s.Picks = nil
	}
	s.Picks, s.Judged = slices.Concat(s.Picks, window), s.Judged+len(window)
	for _, evidence := range [][]Pick{window, s.Picks} {
		if !s.Exempt && Broken(evidence) != nil {
			s.Flags, s.Challenge = s.Flags+1, challenge
			return evidence
		}
	}
	return nil
}

// Hidden reports whether the player waits for a review.
func (s Standing) Hidden() bool { return s.Flags >= FlagsToHide }

// Flag is a window that broke a rule.
type Flag struct {
	Raised time.Time
	Picks  []Pick
}

// Entry is a player in the review queue.
type Entry struct {
	Player         string
	Nickname       nickname.Nickname
	Flags, Reports int
	Appeal         bool
}

// Case is all that an admin is shown about a player.
type Case struct {
	Player   string
	Nickname nickname.Nickname
	Admin    bool
	Standing
	Evidence []Flag                 // the newest first
	Recent   []Pick                 // of rounds that are over
	Reports  map[account.Reason]int // how many players gave each reason
	Ban      *account.Ban
}

// Open reports whether there is anything to clear.
func (c Case) Open() bool { return c.Flags > 0 || len(c.Reports) > 0 }

// Sitter is a player at a table who may not go on playing.
type Sitter struct {
	Table, Player string
	Banned        bool // and otherwise owes a challenge
}

// ReportsPerDay is how many reports one player may make.
const ReportsPerDay = 10

// ErrManyReports refuses one more.
var ErrManyReports = refusal.New("fair.report.too_many", "most", ReportsPerDay)
