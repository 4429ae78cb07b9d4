package tables

import (
	"testing"
	"time"

	"parlour/models/live"
	"parlour/models/updown"
)

func TestOldNewsDoesNotStopACountdown(t *testing.T) {
	now := time.Unix(1000, 0)
	d := deadlines{tables: map[string]*deadline{}}
	d.note(&updown.Table{ID: "a", Phase: updown.Placing, Revision: 2, Deadline: now.Add(10 * time.Second)}, now)
	d.note(&updown.Table{ID: "a", Phase: updown.Placing, Revision: 1, Deadline: now}, now)
	d.adopt(map[string]time.Time{"a": now.Add(8 * time.Second)})

	for _, tt := range []struct {
		after       time.Duration
		ticked, due int
	}{{0, 0, 0}, {time.Second, 1, 0}, {1500 * time.Millisecond, 0, 0}, {8 * time.Second, 0, 1}, {8 * time.Second, 1, 0}, {9 * time.Second, 0, 1}} {
		if _, ticked, due := d.beat(now.Add(tt.after)); len(ticked) != tt.ticked || len(due) != tt.due {
			t.Errorf("%+v: ticked %v, due %v", tt, ticked, due)
		}
	}
}

func TestAStreamNeverGoesBack(t *testing.T) {
	source := (&Handlers{now: time.Now}).tableSource("a", "")
	for _, tt := range []struct {
		version int
		sent    bool
	}{{2, true}, {1, false}, {3, true}} {
		change := &live.Change{}
		_, _ = live.Once(change, tableKey, func() (*updown.Table, error) {
			return &updown.Table{Version: tt.version, Revision: tt.version}, nil
		})
		if event, err := source(change, true); err != nil || (event.Content != nil) != tt.sent {
			t.Errorf("%+v: got %+v, %v", tt, event, err)
		}
	}
}
