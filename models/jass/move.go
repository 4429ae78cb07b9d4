package jass

import (
	"cmp"
	"slices"
	"time"

	"parlour/models/refusal"
	"parlour/models/saved"
)

// Game is the slate as a saved document.
var Game = saved.Game[Slate, Move]{Kind: "jass", Format: 1, Start: New, Check: Check, Apply: Apply, Clone: func(s Slate) Slate { return s.After(len(s.Rounds)) }}

// Action is what a move does.
type Action string

// The actions, with the fields of Move that they read.
const (
	Write       Action = "write"   // Entry
	Correct     Action = "correct" // Round, Entry
	Remove      Action = "remove"  // Round
	Undo        Action = "undo"
	Reset       Action = "reset"
	Flip        Action = "flip"
	Configure   Action = "settings" // Settings
	FirstOut    Action = "out"      // Team
	FirstAtBerg Action = "berg"     // Team
)

// Move is one change to a slate.
type Move struct {
	Do       Action   `json:"do"`
	Entry    Entry    `json:"entry,omitzero"`
	Round    int      `json:"round,omitzero"` // counted from 1
	Team     Team     `json:"team,omitzero"`
	Settings Settings `json:"settings,omitzero"`
}

// Check refuses a move that cannot be made on this slate.
func Check(slate Slate, move Move) error {
	switch move.Do {
	case Write:
		return cmp.Or(unless(!slate.Standing().Over(), "jass.game_over"), move.Entry.check())
	case Correct:
		return cmp.Or(unless(slate.Has(move.Round), "jass.no_such_round"), move.Entry.check())
	case Remove:
		return unless(slate.Has(move.Round), "jass.no_such_round")
	case Undo:
		return unless(len(slate.Rounds) > 0, "jass.nothing_to_undo")
	case Reset, Flip:
		return nil
	case Configure:
		return move.Settings.check()
	case FirstOut:
		return cmp.Or(unless(slate.Standing().Win.Tied(), "jass.no_tie"), move.Team.check())
	case FirstAtBerg:
		return cmp.Or(unless(slate.Standing().Berg.Tied(), "jass.no_tie"), move.Team.check())
	}
	return refusal.New("jass.unknown_move")
}

func unless(holds bool, key string) error {
	if holds {
		return nil
	}
	return refusal.New(key)
}

// Has reports whether there is a round of this number, counted from 1.
func (s Slate) Has(round int) bool { return round >= 1 && round <= len(s.Rounds) }

// Apply makes a move that Check has allowed. The old slate stays as it was, but
// must not be written on again: as with append, the new one may share its rounds.
func Apply(slate Slate, move Move, at time.Time) Slate {
	switch move.Do {
	case Write:
		slate.Rounds = append(slate.Rounds, Round{Entry: move.Entry, At: at})
		if move.Entry.Rest || move.Entry.Points%10 != 0 { // a Weis says nothing of how the table writes its tricks
			slate.Rest = move.Entry.Rest
		}
	case Correct:
		return slate.change(move.Round, func(r *Round) { *r = Round{Entry: move.Entry, At: r.At} })
	case Remove:
		slate.Rounds = slices.Concat(slate.Rounds[:move.Round-1], slate.Rounds[move.Round:])
	case Undo:
		return slate.After(len(slate.Rounds) - 1)
	case Reset:
		slate.Rounds = nil
	case Flip:
		slate.Flipped = !slate.Flipped
	case Configure:
		return move.Settings.apply(slate)
	case FirstOut:
		return slate.change(slate.Standing().Win.Round, func(r *Round) { r.FirstOut = move.Team })
	case FirstAtBerg:
		return slate.change(slate.Standing().Berg.Round, func(r *Round) { r.FirstAtBerg = move.Team })
	}
	return slate
}

func (s Slate) change(round int, edit func(*Round)) Slate {
	if s.Has(round) {
		s.Rounds = slices.Clone(s.Rounds)
		edit(&s.Rounds[round-1])
	}
	return s
}
