package live

import (
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"testing"
)

type reader struct {
	*Subscription
	bell Bell
}

func subscribe(hub *Hub, name string) reader {
	bell := NewBell()
	return reader{hub.Subscribe(name, bell), bell}
}

func woken(r reader) bool {
	select {
	case <-r.bell:
		return true
	default:
		return false
	}
}

func TestPublishWakesTheReadersOfItsTopicOnce(t *testing.T) {
	var hub Hub
	hub.Publish("table") // nobody reads yet
	ann, bob, other := subscribe(&hub, "table"), subscribe(&hub, "table"), subscribe(&hub, "menu")
	first := ann.Latest()
	if woken(ann) {
		t.Error("woken by a change from before the subscription")
	}
	for range 100 { // nobody reads, and that holds nothing up
		hub.Publish("table")
	}
	if !woken(ann) || woken(ann) || !woken(bob) || woken(other) {
		t.Error("want one waking for each of the table's readers, and none for the menu's")
	}
	if ann.Latest() == first || ann.Latest() != bob.Latest() {
		t.Error("the readers should share one new change")
	}
}

func TestClosingTwiceHarmsNoOtherReader(t *testing.T) {
	var hub Hub
	ann := subscribe(&hub, "table")
	ann.Close()
	bob := subscribe(&hub, "table")
	ann.Close()
	hub.Publish("table")
	if woken(ann) || !woken(bob) || ann.Latest() == bob.Latest() {
		t.Error("only the open subscription should see the change")
	}
}

func TestReadersComingAndGoingMissNothingAndLeaveNothing(t *testing.T) {
	var hub Hub
	var readers sync.WaitGroup
	for range 16 {
		readers.Go(func() {
			for range 100 {
				reader := subscribe(&hub, "table")
				before := reader.Latest()
				hub.Publish("table")
				if !woken(reader) || reader.Latest() == before {
					t.Error("missed a change")
				}
				reader.Close()
			}
		})
	}
	readers.Wait()
	if len(hub.topics) != 0 {
		t.Errorf("%d topics are left", len(hub.topics))
	}
}

func TestOnceBuildsOncePerKey(t *testing.T) {
	var change Change
	var builds atomic.Int32
	var readers sync.WaitGroup
	for i := range 32 {
		key := []string{"en", "vi"}[i%2]
		readers.Go(func() {
			got, err := Once(&change, key, func() (string, error) {
				builds.Add(1)
				return "page in " + key, nil
			})
			if got != "page in "+key || err != nil {
				t.Errorf("%s: got %q, %v", key, got, err)
			}
		})
	}
	readers.Wait()
	if builds.Load() != 2 {
		t.Errorf("built %d times, want 2", builds.Load())
	}
}

func TestOnceForgetsAFailure(t *testing.T) {
	var change Change
	if _, err := Once(&change, "table", func() (int, error) { return 1, io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("got %v, want the failure", err)
	}
	if got, err := Once(&change, "table", func() (int, error) { return 2, nil }); got != 2 || err != nil {
		t.Errorf("got %d, %v; want a second try", got, err)
	}
}
