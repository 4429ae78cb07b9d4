package updown

import (
	"sync"
	"time"

	"parlour/models/updown"
)

const (
	// Picks that come within this many beats are announced together.
	gatherBeats = 5
	// Every so many tables add a beat, since that news is what a crowded server can best put off. The next tick brings it anyway.
	tablesPerBeat = 25
)

// deadlines is this process's copy of when each table is due, so that countdowns cost no query.
// It may be stale: the stored table decides whether time really is up.
type deadlines struct {
	mu          sync.Mutex
	tables      map[string]*deadline
	cutOff      bool      // from the database
	reconnected time.Time // to it
}

type deadline struct {
	table   *updown.Table // the newest seen here, which nobody may change; nil if only check is known
	shown   int           // the seconds that its players see
	check   time.Time     // when to ask the stored table
	newsIn  int           // the beats until its picks are announced, or 0
	trouble time.Time     // when it last could not be written
}

// note reports whether this state of the table is new here.
func (d *deadlines) note(table *updown.Table, now time.Time) bool {
	if table.Phase == updown.Closed {
		d.forget(table.ID)
		return true
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	known := d.tables[table.ID]
	if known == nil {
		known = &deadline{}
		d.tables[table.ID] = known
	}
	if known.table != nil && known.table.Revision >= table.Revision {
		if known.table.Revision == table.Revision {
			known.check = table.Deadline
		}
		return false
	}
	if known.table == nil || !known.table.Deadline.Equal(table.Deadline) {
		known.shown, known.newsIn = updown.SecondsLeft(table.Deadline, now), 0
	}
	known.table, known.check = table, table.Deadline
	return true
}

func (d *deadlines) forget(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.tables, id)
}

// with calls use under the lock, on a throw-away if the table is unknown.
func (d *deadlines) with(id string, use func(*deadline)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	known := d.tables[id]
	if known == nil {
		known = &deadline{}
	}
	use(known)
}

// withNewest holds the lock during use, so that an older state is never published after a newer.
func (d *deadlines) withNewest(id string, use func(*updown.Table)) {
	d.with(id, func(known *deadline) { use(known.table) })
}

func (d *deadlines) announceSoon(id string) {
	d.with(id, func(known *deadline) {
		if known.newsIn == 0 {
			known.newsIn = gatherBeats + len(d.tables)/tablesPerBeat
		}
	})
}

func (d *deadlines) trouble(id string, now time.Time) {
	d.with(id, func(known *deadline) { known.trouble = now })
}

func (d *deadlines) connected(connected bool, now time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.cutOff, d.reconnected = !connected, now
}

// lastTrouble is the last moment at which a pick at this table might have been lost.
func (d *deadlines) lastTrouble(id string, now time.Time) (last time.Time) {
	d.with(id, func(known *deadline) {
		switch last = known.trouble; {
		case d.cutOff:
			last = now
		case d.reconnected.After(last):
			last = d.reconnected
		}
	})
	return last
}

// adopt takes on stored tables that are unknown here, or due sooner than was thought, and returns
// those that have moved on unannounced. What was read may be out of date by now, so it never replaces a running countdown.
func (d *deadlines) adopt(stored map[string]time.Time) (moved []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for id, at := range stored {
		known := d.tables[id]
		if known == nil {
			d.tables[id] = &deadline{check: at}
			continue
		}
		if known.check.Sub(at) > time.Millisecond {
			known.check = at
		}
		if known.table != nil && known.table.Deadline.UnixMilli() != at.UnixMilli() {
			moved = append(moved, id)
		}
	}
	return moved
}

// beat returns the tables that have picks to announce, those whose countdown shows a new second, and those whose time is up.
func (d *deadlines) beat(now time.Time) (picked, ticked, due []string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for id, known := range d.tables {
		if !now.Before(known.check) {
			known.check = now.Add(retryInterval)
			due = append(due, id)
			continue
		}
		if known.table == nil || known.table.Phase == updown.Waiting {
			continue
		}
		left := updown.SecondsLeft(known.table.Deadline, now)
		switch tick := left != known.shown; {
		case known.newsIn == 1 || known.newsIn > 0 && tick:
			picked, known.newsIn = append(picked, id), 0
		case tick:
			ticked = append(ticked, id)
		case known.newsIn > 0:
			known.newsIn--
		}
		known.shown = left
	}
	return picked, ticked, due
}
