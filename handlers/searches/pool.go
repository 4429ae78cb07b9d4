// Package searches shares out the processors among whatever thinks for long.
package searches

import (
	"context"
	"runtime"
	"time"

	"parlour/models/refusal"
)

// ErrBusy says that no place came free in time.
var ErrBusy = refusal.New("cotuong.bot.busy")

// slice is how long a search keeps its processor before brief work may have a turn.
const slice = 10 * time.Millisecond

// Pool keeps all thinking to half of the processors, so that the live tables have the others.
// It reads the real clock: what it shares out is the machine's time, not the game's.
type Pool struct {
	places     chan struct{} // held for a whole search
	brief      chan struct{} // the same for brief work, which would wait seconds for a search's place
	processors chan struct{} // which the two take in turns

	patience      time.Duration // for a place
	briefPatience time.Duration // for a processor: a search that is bounded by nodes never lends its own
	limit         time.Duration // for a search
}

// New returns a pool with a place for every two processors. A site needs one.
func New(offline bool) *Pool {
	p := newPool(max(runtime.GOMAXPROCS(0)/2, 1))
	if offline {
		p.limit = time.Second
	}
	return p
}

func newPool(size int) *Pool {
	return &Pool{
		places: make(chan struct{}, size), brief: make(chan struct{}, size), processors: make(chan struct{}, size),
		patience: 10 * time.Second, briefPatience: 5 * slice, limit: 3 * time.Second,
	}
}

// Run waits for a place and searches. The search is told to stop when its time is up, and when
// nobody waits for it any more, in which case Run fails and the result must not be used.
func (p *Pool) Run(ctx context.Context, search func(stop func() bool)) error {
	select {
	case p.places <- struct{}{}:
		defer func() { <-p.places }()
	case <-time.After(p.patience):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	p.processors <- struct{}{}
	defer func() { <-p.processors }()
	// Not timers, which in WebAssembly could not fire before the search is over.
	turnBegan := time.Now()
	deadline := turnBegan.Add(p.limit)
	search(func() bool {
		if time.Since(turnBegan) >= slice {
			<-p.processors // to whoever waits first
			p.processors <- struct{}{}
			turnBegan = time.Now()
		}
		return ctx.Err() != nil || !time.Now().Before(deadline)
	})
	return ctx.Err()
}

// Briefly does work of some milliseconds, for which a running search pauses.
func (p *Pool) Briefly(work func()) {
	p.brief <- struct{}{}
	defer func() { <-p.brief }()
	select {
	case p.processors <- struct{}{}:
		defer func() { <-p.processors }()
	case <-time.After(p.briefPatience):
	}
	work()
}
