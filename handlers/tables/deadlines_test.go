package tables

import (
	"testing"
	"time"

	"parlour/models/table"
)

func TestOldNewsDoesNotStopACountdown(t *testing.T) {
	now := time.Unix(1000, 0)
	d := deadlines{tables: map[string]*deadline{}}
	d.note(&table.Table{ID: "a", Version: 2, Deadline: now.Add(10 * time.Second)})
	d.note(&table.Table{ID: "a", Version: 1, Deadline: now})
	d.adopt(map[string]time.Time{"a": now.Add(8 * time.Second)})

	for _, tt := range []struct {
		after time.Duration
		due   int
	}{{0, 0}, {time.Second, 0}, {8 * time.Second, 1}, {8 * time.Second, 0}, {9 * time.Second, 1}} {
		if _, due := d.beat(now.Add(tt.after)); len(due) != tt.due {
			t.Errorf("%+v: due %v", tt, due)
		}
	}
}
