package puzzle

import (
	"maps"
	"slices"
	"time"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/refusal"
	"parlour/models/saved"
)

// Deed is what a player did.
type Deed string

// The deeds. Help is a hint or a look at the solution.
const (
	Solve Deed = "solve"
	Miss  Deed = "miss"
	Help  Deed = "help"
	Dress Deed = "faces"
)

const (
	// A missed puzzle comes back after so many others, or after so long.
	reviewGap  = 5
	reviewWait = 20 * time.Hour
	// StepsPerLevel is how many clean solves raise the level by one.
	StepsPerLevel = 4
)

// Event is one entry in a player's progress.
type Event struct {
	Deed  Deed          `json:"deed"`
	Key   string        `json:"key,omitempty"`
	Tries string        `json:"tries,omitempty"`
	Grade int           `json:"grade,omitempty"` // 0 outside the collection
	Faces cotuong.Faces `json:"faces,omitempty"` // with Dress alone
}

// Record is how a player has fared with one puzzle.
type Record struct {
	Solved   bool
	Attempts int  // that ended, well or badly
	Missed   bool // or helped, and not solved afresh since
	slipped  time.Time
	turn     int // of the slip
}

// Progress is all that a player's events add up to.
type Progress struct {
	Records map[string]Record // by Key
	Faces   cotuong.Faces     // empty until chosen
	steps   int
	turn    int // how often the player has gone on to another puzzle
	last    Event
}

// Journal is the rules of the saved progress.
var Journal = saved.Game[Progress, Event]{
	Kind: "cotuong/puzzles", Format: 1, Merges: true,
	Start: func() Progress { return Progress{Records: map[string]Record{}} },
	Check: check, Apply: apply,
	Clone: func(p Progress) Progress {
		p.Records = maps.Clone(p.Records)
		return p
	},
}

// ErrEvent refuses an event that no page could have made.
var ErrEvent = refusal.New("puzzle.bad_event")

// Faces are the looks of the pieces, in the order in which a player steps through them.
var Faces = []cotuong.Faces{cotuong.Characters, cotuong.Names, cotuong.Pictures}

// Did describes a deed in an attempt.
func Did(deed Deed, a Attempt) Event {
	event := Event{Deed: deed, Key: Key(&a.Start), Tries: WriteTries(a.Tries)}
	if entry := Lookup(&a.Start); entry != nil {
		event.Grade = entry.Grade
	}
	return event
}

// check does not judge the moves again: progress ranks nobody, and a sync must not set off searches.
func check(_ Progress, e Event) error {
	if e == (Event{Deed: Dress, Faces: e.Faces}) && slices.Contains(Faces, e.Faces) {
		return nil
	}
	p, err := board.ParseFEN(unpack(e.Key))
	if err != nil || Key(&p) != e.Key || !slices.Contains([]Deed{Solve, Miss, Help}, e.Deed) ||
		e.Grade < 0 || e.Grade > Hardest || e.Faces != "" || WriteTries(ReadTries(e.Tries)) != e.Tries {
		return ErrEvent
	}
	return nil
}

func apply(p Progress, e Event, at time.Time) Progress {
	if e.Deed == Dress {
		p.Faces = e.Faces
		return p
	}
	if e == p.last && e.Deed != Help && !p.Due(e.Key, at) { // a double tap
		return p
	}
	record, seen := p.Records[e.Key]
	due := p.Due(e.Key, at)
	if e.Key != p.last.Key {
		p.turn++
	}
	if e.Deed != Help {
		record.Attempts++
	}
	if e.Deed == Solve {
		record.Solved, record.Missed = true, record.Missed && !due
	} else {
		record.Missed, record.slipped, record.turn = true, at, p.turn
	}
	// Only the first meeting moves the level, and only if its outcome is news.
	switch {
	case seen || e.Grade == 0:
	case e.Deed == Solve && e.Grade >= p.Level():
		p.steps = min(p.steps+1+e.Grade-p.Level(), Hardest*StepsPerLevel-1)
	case e.Deed != Solve && e.Grade <= p.Level():
		p.steps = max(p.steps-1, 0)
	}
	p.Records[e.Key], p.last = record, e
	return p
}

// Level is the grade that suits the player, from 1 to Hardest.
func (p Progress) Level() int { return 1 + p.steps/StepsPerLevel }

// Due reports whether a missed puzzle has rested long enough to be tried afresh.
func (p Progress) Due(key string, now time.Time) bool {
	record := p.Records[key]
	return record.Missed && (p.turn-record.turn >= reviewGap || now.Sub(record.slipped) >= reviewWait)
}
