package fairplay

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"parlour/models/refusal"
	"parlour/models/updown/fairplay"
)

const (
	sweepSeated = time.Minute
	sweepAll    = time.Hour // finds those who left their table with a whole window
)

type sweepStore interface {
	PlayersToJudge(ctx context.Context, onlySeated bool) ([]string, error)
	JudgeWindow(ctx context.Context, player string, challenge fairplay.Challenge, now time.Time) (judged, flagged bool, err error)
	UnwelcomeSitters(ctx context.Context) ([]fairplay.Sitter, error)
}

// Watch sweeps until ctx ends. Its channel closes once that is done and others is closed too.
func (h *Handlers) Watch(ctx context.Context, others <-chan struct{}) <-chan struct{} {
	stopped, last, lastOfAll := make(chan struct{}), h.Now(), h.Now()
	go func() {
		defer close(stopped)
		ticks := time.NewTicker(time.Second)
		defer ticks.Stop()
		for ctx.Err() == nil {
			if now := h.Now(); now.Sub(last) >= sweepSeated {
				all := now.Sub(lastOfAll) >= sweepAll
				if last = now; all {
					lastOfAll = now
				}
				if err := errors.Join(h.judge(ctx, !all), h.clearTables(ctx)); err != nil && ctx.Err() == nil {
					slog.Error("the sweep for fair play failed", "error", err)
				}
			}
			select {
			case <-ticks.C:
			case <-ctx.Done():
			}
		}
		<-others
	}()
	return stopped
}

func (h *Handlers) judge(ctx context.Context, onlySeated bool) error {
	players, failures := h.Store.PlayersToJudge(ctx, onlySeated)
	for _, player := range players {
		for more := true; more && ctx.Err() == nil; {
			judged, flagged, err := h.Store.JudgeWindow(ctx, player, newChallenge(), h.Now())
			if flagged {
				h.Changed(player)
			}
			if more = judged; !errors.Is(err, refusal.ErrNotFound) {
				failures = errors.Join(failures, err)
			}
		}
	}
	return failures
}

// clearTables goes by what is stored, so it also finds who sat down in the moment of a flag or a ban.
func (h *Handlers) clearTables(ctx context.Context) error {
	sitters, failures := h.Store.UnwelcomeSitters(ctx)
	for _, sitter := range sitters {
		if sitter.Banned {
			failures = errors.Join(failures, h.Tables.Expel(ctx, sitter.Player))
		} else {
			failures = errors.Join(failures, h.Tables.Bench(ctx, sitter.Player, true))
		}
	}
	return failures
}

func newChallenge() fairplay.Challenge { return fairplay.Challenge(1 + rand.Int64N(1<<50)) }
