package uci

import "context"

// job is a search or a count that runs while commands are read. The zero job has ended.
type job struct {
	cancel   context.CancelFunc
	done     chan struct{}
	endless  bool
	counting bool
}

func (j *job) start(ctx context.Context, work func(context.Context)) {
	ctx, j.cancel = context.WithCancel(ctx)
	j.done = make(chan struct{})
	go func() {
		defer close(j.done)
		defer j.cancel()
		work(ctx)
	}()
}

// stop ends the job now.
func (j *job) stop() { j.end(true) }

// finish lets the job reach its limit, if it has one.
func (j *job) finish() { j.end(j.endless) }

// quit stops a search but waits for a count, half of which is worth nothing.
func (j *job) quit() { j.end(!j.counting) }

func (j *job) end(now bool) {
	if j.done == nil {
		return
	}
	if now {
		j.cancel()
	}
	<-j.done
}
