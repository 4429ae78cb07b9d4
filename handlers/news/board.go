// Package news tells players what the admins have decided: the posts, and what is switched off.
package news

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parlour/handlers/web"
	"parlour/models/live"
	"parlour/models/news"
)

const (
	// topic is published when a post or a switch has been stored.
	topic    = "desk"
	maxPosts = 100

	beat = 250 * time.Millisecond
	// reloadEvery makes up for a publish that never arrived.
	reloadEvery = 30 * time.Second
)

// Store is what the board needs of the database.
type Store interface {
	CurrentPosts(ctx context.Context, now time.Time, limit int) ([]news.Post, error)
	SwitchedOff(ctx context.Context) ([]string, error)
}

// Board is this process's copy of the posts and switches, which every page reads.
type Board struct {
	store   Store
	streams *web.Streams
	now     func() time.Time

	loading sync.Mutex // so that an older load cannot replace a newer one
	state   atomic.Pointer[state]
}

type state struct {
	posts    []news.Post // the scheduled ones too
	off      []string
	edition  news.Edition
	rendered live.Change
}

// Start loads the board, and keeps it current until ctx ends.
func Start(ctx context.Context, store Store, streams *web.Streams, now func() time.Time) (*Board, error) {
	board := &Board{store: store, streams: streams, now: now}
	bell := live.NewBell()
	changes := streams.Subscribe(topic, bell.Ring)
	if err := board.load(ctx); err != nil {
		changes.Close()
		return nil, err
	}
	go board.follow(ctx, changes, bell)
	return board, nil
}

// Changed follows the storing of a post or a switch. This server's next page shows it; the others are told.
func (b *Board) Changed(ctx context.Context) error {
	defer b.streams.Publish(topic)
	return b.load(context.WithoutCancel(ctx))
}

// IsOff reports whether a switch is off.
func (b *Board) IsOff(name string) bool { return slices.Contains(b.state.Load().off, name) }

func (b *Board) follow(ctx context.Context, changes *live.Subscription, bell live.Bell) {
	defer changes.Close()
	beats, reloads := time.NewTicker(beat), time.NewTicker(reloadEvery)
	defer beats.Stop()
	defer reloads.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-beats.C:
			b.current()
			continue
		case <-bell:
		case <-reloads.C:
		}
		if err := b.load(ctx); err != nil && ctx.Err() == nil {
			slog.Error("loading the news failed", "error", err)
		}
	}
}

func (b *Board) load(ctx context.Context) error {
	b.loading.Lock()
	defer b.loading.Unlock()
	posts, err := b.store.CurrentPosts(ctx, b.now(), maxPosts)
	if err != nil {
		return err
	}
	off, err := b.store.SwitchedOff(ctx)
	if err != nil {
		return err
	}
	old := b.state.Load()
	if old != nil && slices.Equal(off, old.off) &&
		slices.EqualFunc(posts, old.posts, func(a, b news.Post) bool { return a.ID == b.ID && a.Version == b.Version }) {
		return nil
	}
	b.state.Store(b.edit(posts, off))
	b.streams.Nudge(web.NewsTopic)
	return nil
}

// current is the state by the clock. Every server notices by itself that a post is due or has expired.
func (b *Board) current() *state {
	old := b.state.Load()
	if !old.edition.Over(b.now()) {
		return old
	}
	if b.state.CompareAndSwap(old, b.edit(old.posts, old.off)) {
		b.streams.Nudge(web.NewsTopic)
	}
	return b.state.Load()
}

func (b *Board) edit(posts []news.Post, off []string) *state {
	shown := posts
	if slices.Contains(off, "shop") {
		shown = slices.DeleteFunc(slices.Clone(posts), func(post news.Post) bool { return post.Kind == news.Shop })
	}
	return &state{posts: posts, off: off, edition: news.EditionAt(shown, b.now())}
}
