// Package chatter holds what passes between the players of a table besides the game:
// preset emotes, and the introductions by which browsers come to send them directly.
package chatter

import (
	"slices"

	"parlour/models/table"
	"parlour/models/updown"
)

// Bubble is an emote as the table sees it.
type Bubble struct {
	Seat   updown.SeatView
	Preset string
}

// Listener is one page at a table. It hears each emote once.
type Listener struct {
	Player string
	heard  []table.Emote
}

// Hear returns those of the table's fresh emotes that this page has not had, from the server or directly.
func (l *Listener) Hear(lobby *updown.Table, fresh []table.Emote) []Bubble {
	var bubbles []Bubble
	for _, emote := range fresh {
		if lobby.SeatOf(emote.Player) != nil && !emote.Served.Has(lobby.SeatOf(l.Player)) && !slices.Contains(l.heard, emote) {
			bubbles = append(bubbles, Bubble{lobby.OwnView(emote.Player).SeatView, emote.Preset})
		}
	}
	l.heard = fresh
	return bubbles
}
