// Package jobs runs work in the background.
package jobs

import (
	"context"
	"log/slog"
	"time"
)

// Every runs a job now and then again after each pause, until ctx ends. A failure is logged, and the next run tries again.
func Every(ctx context.Context, pause time.Duration, name string, job func(context.Context) error) error {
	ticks := time.NewTicker(pause)
	defer ticks.Stop()
	for {
		if err := job(ctx); err != nil && ctx.Err() == nil {
			slog.Error("a background job failed", "job", name, "error", err)
		}
		select {
		case <-ticks.C:
		case <-ctx.Done():
			return nil
		}
	}
}
