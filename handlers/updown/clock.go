package updown

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlour/models/refusal"
	"parlour/models/updown"
)

const (
	beatInterval = 50 * time.Millisecond
	// The database is asked this often for tables that another server left behind.
	sweepInterval = 2 * time.Second
	retryInterval = time.Second
)

// StartClock resumes the stored tables and then keeps time for all tables until
// ctx ends. The returned channel is closed when it has stopped. Unless this
// server is alone, the others have kept the tables going.
func (h *Handlers) StartClock(ctx context.Context, alone bool) (<-chan struct{}, error) {
	stored, err := h.store.TableDeadlines(ctx)
	if err != nil {
		return nil, err
	}
	h.deadlines.adopt(stored)
	if !alone {
		clear(stored)
	}
	// However short the server's absence, it may have swallowed somebody's last second.
	var resuming errgroup.Group
	resuming.SetLimit(64)
	for id := range stored {
		resuming.Go(func() error {
			h.keepTime(ctx, id, reopen)
			return nil
		})
	}
	_ = resuming.Wait() // one damaged table, which is logged, must not keep the site shut
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		h.runClock(ctx)
	}()
	return stopped, nil
}

func (h *Handlers) runClock(ctx context.Context) {
	beats, sweeps := time.NewTicker(beatInterval), time.NewTicker(sweepInterval)
	defer beats.Stop()
	defer sweeps.Stop()
	var working sync.WaitGroup
	defer working.Wait()
	for {
		select {
		case <-beats.C:
			picked, ticked, due := h.deadlines.beat(h.now())
			for _, id := range picked {
				h.publish(id)
			}
			for _, id := range ticked {
				h.streams.Nudge(tableTopic(id))
			}
			for _, id := range due {
				working.Go(func() { h.keepTime(ctx, id, stand) })
			}
		case <-sweeps.C:
			working.Go(func() { h.sweep(ctx) })
		case <-ctx.Done():
			return
		}
	}
}

// stand is no move at all: the table only advances.
func stand(*updown.Table, updown.Moment) error { return nil }

func reopen(table *updown.Table, at updown.Moment) error {
	table.Reopen(at.Now)
	return nil
}

func (h *Handlers) keepTime(ctx context.Context, id string, apply move) {
	_, err := h.change(ctx, id, apply)
	if errors.Is(err, refusal.ErrNotFound) {
		h.deadlines.forget(id)
		h.streams.Receive(tableTopic(id))
	} else if err != nil {
		slog.Error("a table could not advance", "table", id, "error", err)
	}
}

func (h *Handlers) sweep(ctx context.Context) {
	stored, err := h.store.TableDeadlines(ctx)
	if err != nil && ctx.Err() == nil {
		slog.Error("the tables' deadlines could not be read", "error", err)
	}
	for _, id := range h.deadlines.adopt(stored) {
		if h.streams.Relay != nil { // or else it is only that the list is a moment old
			h.streams.Receive(tableTopic(id))
		}
	}
}

// Connected tells the tables that the database has gone or is back. No round ends by a countdown that ran meanwhile.
func (h *Handlers) Connected(connected bool) { h.deadlines.connected(connected, h.now()) }
