// Package chatter holds what passes between the players of a table besides the game:
// preset emotes, and the introductions by which browsers come to send them directly.
package chatter

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/updown"
)

const (
	// Pause is the least time between two emotes of a player.
	Pause = 2 * time.Second
	// Shown is how long an emote stays up.
	Shown = 3 * time.Second
)

// Presets are all that can be said. None of them names a guess.
var Presets = []string{"hello", "luck", "think", "wow", "laugh", "ohno", "bravo", "thanks"}

// The reasons for which an emote is refused.
var (
	ErrNoPreset = refusal.New("emote.unknown")
	ErrTooSoon  = refusal.New("emote.too_soon")
)

// Seats is a set of seat numbers, a bit for each.
type Seats int

// ParseSeats reads numbers with commas between, and passes over whatever is no seat's.
func ParseSeats(text string) Seats {
	var seats Seats
	for field := range strings.SplitSeq(text, ",") {
		if number, err := strconv.Atoi(field); err == nil && number >= 0 && number < updown.MaxSeats {
			seats |= 1 << number
		}
	}
	return seats
}

// Has reports whether a seat, which may be nil, is in the set.
func (s Seats) Has(seat *table.Seat) bool { return seat != nil && s&(1<<seat.Number) != 0 }

// Emote is the latest thing that a player said.
type Emote struct {
	Player string
	Preset string
	Served Seats // those whose pages have it already
	At     time.Time
}

// Say makes a seated player's emote. The store holds them to the Pause.
func Say(lobby *updown.Table, player, preset string, served Seats, now time.Time) (Emote, error) {
	switch {
	case lobby.SeatOf(player) == nil:
		return Emote{}, table.ErrNotSeated
	case !slices.Contains(Presets, preset):
		return Emote{}, ErrNoPreset
	}
	return Emote{Player: player, Preset: preset, Served: served, At: now}, nil
}

// Bubble is an emote as the table sees it.
type Bubble struct {
	Seat   updown.SeatView
	Preset string
}

// Listener is one page at a table. It hears each emote once.
type Listener struct {
	Player string
	heard  []Emote
}

// Hear returns those of the table's fresh emotes that this page has not had, from the server or directly.
func (l *Listener) Hear(lobby *updown.Table, fresh []Emote) []Bubble {
	var bubbles []Bubble
	for _, emote := range fresh {
		if lobby.SeatOf(emote.Player) != nil && !emote.Served.Has(lobby.SeatOf(l.Player)) && !slices.Contains(l.heard, emote) {
			bubbles = append(bubbles, Bubble{lobby.OwnView(emote.Player).SeatView, emote.Preset})
		}
	}
	l.heard = fresh
	return bubbles
}
