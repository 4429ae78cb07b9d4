package tables

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"parlour/handlers/jobs"
	"parlour/models/refusal"
	"parlour/models/table"
)

const (
	beatInterval = 50 * time.Millisecond
	// The database is asked this often for deadlines that draw near, and for those that another server left behind.
	sweepInterval = 2 * time.Second
	retryInterval = time.Second
	// A deadline further off than this is left to the database until a sweep finds it.
	horizon = time.Minute
	// So many tables are changed at once when they are resumed.
	resumeAtOnce = 64
)

// Resume tells the stored tables that the server was away, however briefly: it may have swallowed
// somebody's last second. Unless this server is alone, the others have kept them going.
func (e *Engine) Resume(ctx context.Context, alone bool) error {
	stored, err := e.store.Deadlines(ctx, e.now().Add(time.Hour))
	if err != nil || !alone {
		e.deadlines.adopt(stored)
		return err
	}
	var resuming errgroup.Group
	resuming.SetLimit(resumeAtOnce)
	for id := range stored {
		resuming.Go(func() error {
			// One damaged table, which is logged, must not keep the site shut.
			e.maintain(ctx, id, func(game table.Game, at table.Moment) { game.Resume(at.Now) })
			return nil
		})
	}
	return resuming.Wait()
}

// Run keeps time for all tables until ctx ends.
func (e *Engine) Run(ctx context.Context) error {
	var working sync.WaitGroup
	defer working.Wait()
	working.Go(func() { _ = jobs.Every(ctx, sweepInterval, "read the tables' deadlines", e.sweep) })
	return jobs.Every(ctx, beatInterval, "keep time", func(ctx context.Context) error {
		moved, due := e.deadlines.beat(e.now())
		for _, id := range moved {
			e.streams.Publish(topic(id))
		}
		for _, id := range due {
			working.Go(func() { e.maintain(ctx, id, func(table.Game, table.Moment) {}) })
		}
		for _, id := range e.presence.due(time.Now()) {
			working.Go(func() {
				e.maintain(ctx, id, func(game table.Game, at table.Moment) {
					game.Base().SetVisitors(e.presence.server, e.presence.at(id), at.Now)
				})
			})
		}
		return nil
	})
}

// maintain makes a change that no player has asked for.
func (e *Engine) maintain(ctx context.Context, id string, apply func(table.Game, table.Moment)) {
	_, err := e.change(ctx, id, func(game table.Game, at table.Moment) error {
		apply(game, at)
		return nil
	})
	if errors.Is(err, refusal.ErrNotFound) {
		e.deadlines.forget(id)
		e.streams.Receive(topic(id))
	} else if err != nil {
		slog.Error("a table could not advance", "table", id, "error", err)
	}
}

func (e *Engine) sweep(ctx context.Context) error {
	stored, err := e.store.Deadlines(ctx, e.now().Add(horizon))
	for _, id := range e.deadlines.adopt(stored) {
		if e.streams.Relay != nil { // or else it is only that the list is a moment old
			e.streams.Receive(topic(id))
		}
	}
	return err
}

// Connected tells the tables that the database has gone or is back. No turn ends by a countdown that ran meanwhile.
func (e *Engine) Connected(connected bool) { e.deadlines.connected(connected, e.now()) }
