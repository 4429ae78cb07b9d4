package games

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"parlour/models/dice"
)

// rest is the least time between two writes, and so about the most that a crash can lose.
const rest = time.Second

// FaceStore holds the counts of all servers.
type FaceStore interface {
	dice.AllTime
	AddFaceCounts(ctx context.Context, counts *dice.Counts) error
}

// Tally is the faces that this server has rolled and not yet written.
type Tally struct {
	store   FaceStore
	wake    chan struct{}
	writing sync.RWMutex // keeps readers from seeing faces twice, or not at all, on their way to the store

	mu      sync.Mutex
	pending dice.Counts
	stopped atomic.Bool
}

// NewTally returns a tally, which writes nothing until Run or Flush.
func NewTally(store FaceStore) *Tally { return &Tally{store: store, wake: make(chan struct{}, 1)} }

// Count notes a face.
func (t *Tally) Count(sides, face int) {
	t.mu.Lock()
	t.pending.Add(sides, face, 1)
	t.mu.Unlock()
	if t.wakeWriter(); t.stopped.Load() { // a request that outlasts the last write
		go t.Flush(context.Background())
	}
}

// FaceCounts is what the store has, and what is on its way there.
func (t *Tally) FaceCounts(ctx context.Context) (dice.Counts, error) {
	t.writing.RLock()
	defer t.writing.RUnlock()
	counts, err := t.store.FaceCounts(ctx)
	t.mu.Lock()
	defer t.mu.Unlock()
	counts.Merge(&t.pending)
	return counts, err
}

// Run writes until ctx ends, and once more then.
func (t *Tally) Run(ctx context.Context) error {
	for ctx.Err() == nil {
		select {
		case <-t.wake:
			t.Flush(ctx)
		case <-ctx.Done():
		}
		select {
		case <-time.After(rest):
		case <-ctx.Done():
		}
	}
	t.stopped.Store(true)
	t.Flush(ctx)
	return nil
}

// Flush writes what has gathered. After a failure it is kept for the next time.
func (t *Tally) Flush(ctx context.Context) {
	t.writing.Lock()
	defer t.writing.Unlock()
	t.mu.Lock()
	taken := t.pending
	t.pending = dice.Counts{}
	t.mu.Unlock()
	if taken == (dice.Counts{}) {
		return
	}
	if err := t.store.AddFaceCounts(context.WithoutCancel(ctx), &taken); err != nil {
		slog.Error("cannot save the face counts", "error", err)
		t.mu.Lock()
		t.pending.Merge(&taken)
		t.mu.Unlock()
		t.wakeWriter()
	}
}

func (t *Tally) wakeWriter() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}
