package chatter

import (
	"slices"
	"strings"

	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/updown"
)

// MaxDescription is the most bytes of a WebRTC offer or answer.
const MaxDescription = 8 << 10

// The reasons for which an introduction is refused.
var (
	ErrPublic      = refusal.New("emote.direct.only_by_link")
	ErrNoPeer      = refusal.New("emote.direct.no_peer")
	ErrDescription = refusal.New("emote.direct.bad_description")
)

// A Peer is a page whose player has opted in. Opting in again makes a new one.
type Peer struct{ ID, Player string }

// An Introduction carries a WebRTC offer or answer from one peer to another.
type Introduction struct{ Sender, Receiver, Description string }

// Directory is all of a table's peers and introductions.
type Directory struct {
	Peers         []Peer
	Introductions []Introduction
}

// MayOptIn keeps strangers from learning each other's addresses.
func MayOptIn(lobby *updown.Table, player string) error {
	switch {
	case lobby.Public:
		return ErrPublic
	case lobby.SeatOf(player) == nil:
		return table.ErrNotSeated
	}
	return nil
}

// CheckDescription accepts what looks like a session description. Only browsers read it.
func CheckDescription(text string) error {
	strange := func(r rune) bool { return (r < ' ' || r > '~') && r != '\r' && r != '\n' }
	if len(text) > MaxDescription || !strings.HasPrefix(text, "v=0") || strings.ContainsFunc(text, strange) {
		return ErrDescription
	}
	return nil
}

// Contact is another peer, as one peer sees it.
type Contact struct {
	ID          string
	Seat        updown.SeatView
	Calls       bool   // makes the offer: of each pair, the peer with the lower id
	Description string // what it has sent, if anything
}

// Roster is all that one peer may know of the directory.
type Roster struct {
	Own      string // "" for a player who has not opted in, and who learns nothing
	Contacts []Contact
}

// RosterOf lists the seated peers for one of them.
func (d Directory) RosterOf(lobby *updown.Table, player string) Roster {
	own := slices.IndexFunc(d.Peers, func(peer Peer) bool { return peer.Player == player })
	if own < 0 || MayOptIn(lobby, player) != nil {
		return Roster{}
	}
	roster := Roster{Own: d.Peers[own].ID}
	for _, peer := range d.Peers {
		if peer.Player == player || lobby.SeatOf(peer.Player) == nil {
			continue
		}
		contact := Contact{ID: peer.ID, Seat: lobby.OwnView(peer.Player).SeatView, Calls: peer.ID < roster.Own}
		for _, introduction := range d.Introductions {
			if introduction.Sender == peer.ID && introduction.Receiver == roster.Own {
				contact.Description = introduction.Description
			}
		}
		roster.Contacts = append(roster.Contacts, contact)
	}
	return roster
}
