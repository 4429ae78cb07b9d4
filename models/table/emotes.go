package table

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/models/refusal"
)

const (
	// EmotePause is the least time between two emotes of a player.
	EmotePause = 2 * time.Second
	// EmoteShown is how long an emote stays up.
	EmoteShown = 3 * time.Second
)

// Emotes are all that can be said at a table. None of them names a move.
var Emotes = []string{"hello", "luck", "think", "wow", "laugh", "ohno", "bravo", "thanks"}

// The reasons for which an emote is refused.
var (
	ErrNoEmote = refusal.New("emote.unknown")
	ErrTooSoon = refusal.New("emote.too_soon")
)

// SeatSet is a set of seat numbers, a bit for each.
type SeatSet int

// ParseSeats reads numbers with commas between, and passes over whatever is no seat's.
func ParseSeats(text string) (seats SeatSet) {
	for field := range strings.SplitSeq(text, ",") {
		if number, err := strconv.Atoi(field); err == nil && number >= 0 && number < 31 {
			seats |= 1 << number
		}
	}
	return seats
}

// Has reports whether a seat, which may be nil, is in the set.
func (s SeatSet) Has(seat *Seat) bool { return seat != nil && s&(1<<seat.Number) != 0 }

// Emote is the latest thing that a player said.
type Emote struct {
	Player string
	Preset string
	Served SeatSet // those whose pages have it already
	At     time.Time
}

// Say makes a seated player's emote. The store holds them to the EmotePause.
func (t *Table) Say(player, preset string, served SeatSet, now time.Time) (Emote, error) {
	switch {
	case t.SeatOf(player) == nil:
		return Emote{}, ErrNotSeated
	case !slices.Contains(Emotes, preset):
		return Emote{}, ErrNoEmote
	}
	return Emote{Player: player, Preset: preset, Served: served, At: now}, nil
}
