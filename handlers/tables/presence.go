package tables

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"parlour/models/ids"
	"parlour/models/table"
)

const (
	// A page that reloads has not dropped out, so a stream counts for this long after its end.
	awayAfter = 3 * time.Second
	// Those who arrive within this time are written down together.
	gatherVisitors = 500 * time.Millisecond
	renewVisitors  = table.PresenceLife * 2 / 3
)

// presence is who has which table open through this server. The clock writes it into the tables, where other servers see it.
type presence struct {
	server string

	mu     sync.Mutex
	tables map[string]*visitors
}

type visitors struct {
	streams map[string]int // by player
	due     time.Time      // when to write them down
}

// enter counts a stream until leave is called.
func (p *presence) enter(id, player string) (leave func()) {
	lingers := awayAfter
	if player == "" { // whose next page could not be told from another visitor's
		player, lingers = ids.New(), 0
	}
	p.count(id, player, 1)
	return func() { time.AfterFunc(lingers, func() { p.count(id, player, -1) }) }
}

// recount is for when a watcher has sat down, or a player has got up.
func (p *presence) recount(id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if at := p.tables[id]; at != nil {
		at.dueSoon()
	}
}

func (v *visitors) dueSoon() {
	if soon := time.Now().Add(gatherVisitors); v.due.IsZero() || v.due.After(soon) {
		v.due = soon
	}
}

func (p *presence) count(id, player string, change int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	at := p.tables[id]
	if at == nil {
		at = &visitors{streams: map[string]int{}}
		p.tables[id] = at
	}
	before := len(at.streams)
	if at.streams[player] += change; at.streams[player] == 0 {
		delete(at.streams, player)
	}
	if len(at.streams) != before {
		at.dueSoon()
	}
}

// due returns the tables whose visitors are to be written down now.
func (p *presence) due(now time.Time) (tables []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for id, at := range p.tables {
		if now.Before(at.due) {
			continue
		}
		if tables, at.due = append(tables, id), now.Add(renewVisitors); len(at.streams) == 0 {
			delete(p.tables, id)
		}
	}
	return tables
}

func (p *presence) at(id string) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Sorted(maps.Keys(cmp.Or(p.tables[id], &visitors{}).streams))
}
