package table

import (
	"maps"
	"slices"
	"time"
)

// Presence says whether a seated player has the table open. It is empty until they first have: a page without scripts never tells.
type Presence string

// A player who was Here and is no longer is Away.
const (
	Here Presence = "here"
	Away Presence = "away"
)

// PresenceLife is how long a server's word on its visitors holds, in case it dies.
const PresenceLife = time.Minute

// Visitors are those who have the table open through one server.
type Visitors struct {
	Players  []string  `json:"players,omitempty"`
	Watchers int       `json:"watchers,omitempty"`
	Until    time.Time `json:"until"`
}

// SetVisitors takes a server's word on who is there, by their ids. Somebody who has never played has none.
func (t *Table) SetVisitors(server string, ids []string, now time.Time) {
	visitors := Visitors{Until: now.Add(PresenceLife)}
	for _, id := range ids {
		if t.Has(id) {
			visitors.Players = append(visitors.Players, id)
		} else {
			visitors.Watchers++
		}
	}
	if t.Visitors == nil {
		t.Visitors = map[string]Visitors{}
	}
	t.Visitors[server] = visitors
	maps.DeleteFunc(t.Visitors, func(_ string, v Visitors) bool { return len(v.Players)+v.Watchers == 0 || now.After(v.Until) })
	for i := range t.Seats {
		if seat := &t.Seats[i]; t.present(seat.ID) {
			seat.Presence = Here
		} else if seat.Presence == Here {
			seat.Presence = Away
		}
	}
	host := t.Host
	t.PassHost()
	t.Changes.OnlyPresence = t.Host == host || t.Stage == Over
}

func (t *Table) present(player string) bool {
	for _, visitors := range t.Visitors {
		if slices.Contains(visitors.Players, player) {
			return true
		}
	}
	return false
}

// Watchers counts those who look on without a seat.
func (t *Table) Watchers() (count int) {
	for _, visitors := range t.Visitors {
		count += visitors.Watchers
	}
	return count
}
