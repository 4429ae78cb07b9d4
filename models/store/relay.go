package store

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"parlour/models/ids"
)

const (
	maxNotice     = 7900 // PostgreSQL allows under 8,000 bytes
	noticePause   = 5 * time.Millisecond
	probeInterval = 2 * time.Second
	redialPause   = 250 * time.Millisecond
	// A smaller difference from the database's clock could be the time of the probe itself.
	clockTolerance = 100 * time.Millisecond
	// Every running server shares the advisory lock with this number.
	presenceLock = "7301451"
	askAlone     = "SELECT pg_try_advisory_xact_lock(" + presenceLock + ")"
)

// Relay carries the names of changed topics between the servers that share a PostgreSQL database.
// They are sent after the commit and in batches: NOTIFY inside a transaction makes all commits take turns.
type Relay struct {
	// Alone is true if no other server was running when this one joined.
	Alone bool

	store    *DB
	id       string
	listener *pgx.Conn
	skew     atomic.Int64

	mu      sync.Mutex
	unsent  map[string]struct{}
	waiting chan struct{}
}

// JoinServers starts listening to the other servers. On SQLite there are none, and it returns nil.
func (s *DB) JoinServers(ctx context.Context) (*Relay, error) {
	if s.postgres == nil {
		return nil, nil
	}
	r := &Relay{store: s, id: ids.New(), unsent: map[string]struct{}{}, waiting: make(chan struct{}, 1)}
	var err error
	r.Alone, err = r.dial(ctx)
	return r, err
}

// Skew is how far the database's clock is ahead of this machine's. All servers go by the database's.
func (r *Relay) Skew() time.Duration { return time.Duration(r.skew.Load()) }

// Send tells the other servers of a topic. It never waits.
func (r *Relay) Send(topic string) {
	r.mu.Lock()
	r.unsent[topic] = struct{}{}
	r.mu.Unlock()
	select {
	case r.waiting <- struct{}{}:
	default:
	}
}

// Run passes on what the others send until ctx ends, and says when the connection goes and comes back.
// What was sent in between is lost.
func (r *Relay) Run(ctx context.Context, heard func(topic string), connected func(bool)) {
	var sending sync.WaitGroup
	defer sending.Wait()
	sending.Go(func() { r.sendAll(ctx) })
	for {
		err := r.listen(ctx, heard)
		_ = r.listener.Close(ctx)
		if ctx.Err() != nil {
			return
		}
		slog.Warn("the connection to PostgreSQL is lost", "error", err)
		connected(false)
		for err != nil {
			if !pause(ctx, redialPause) {
				return
			}
			_, err = r.dial(ctx)
		}
		slog.Info("the connection to PostgreSQL is back")
		connected(true)
	}
}

func (r *Relay) dial(ctx context.Context) (alone bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if r.listener, err = pgx.ConnectConfig(ctx, r.store.postgres); err != nil {
		return false, err
	}
	if err = r.listener.QueryRow(ctx, askAlone).Scan(&alone); err == nil {
		_, err = r.listener.Exec(ctx, "SELECT pg_advisory_lock_shared("+presenceLock+"); LISTEN parlour")
	}
	if err = errors.Join(err, r.probe(ctx)); err != nil {
		_ = r.listener.Close(ctx)
	}
	return alone, err
}

func (r *Relay) listen(ctx context.Context, heard func(topic string)) error {
	for {
		spell, cancel := context.WithTimeout(ctx, probeInterval)
		notice, err := r.listener.WaitForNotification(spell)
		for ; err == nil; notice, err = r.listener.WaitForNotification(spell) {
			if sender, topics, _ := strings.Cut(notice.Payload, "\n"); sender != r.id {
				for topic := range strings.SplitSeq(topics, "\n") {
					heard(topic)
				}
			}
		}
		cancel()
		if err := r.probe(ctx); err != nil {
			return err
		}
	}
}

// probe finds out a connection that has fallen silent, and reads the database's clock.
func (r *Relay) probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*probeInterval)
	defer cancel()
	var theirs time.Time
	asked := time.Now()
	if err := r.listener.QueryRow(ctx, "SELECT clock_timestamp()").Scan(&theirs); err != nil {
		return err
	}
	took := time.Since(asked)
	if skew := theirs.Sub(asked) - took/2; (skew - r.Skew()).Abs() > clockTolerance+took {
		r.skew.Store(int64(skew))
	}
	return nil
}

func (r *Relay) sendAll(ctx context.Context) {
	for rest := noticePause; pause(ctx, rest); {
		select {
		case <-r.waiting:
		case <-ctx.Done():
			return
		}
		r.mu.Lock()
		topics := maps.Clone(r.unsent)
		clear(r.unsent)
		r.mu.Unlock()
		if rest = noticePause; r.notify(ctx, topics) != nil {
			for topic := range topics {
				r.Send(topic)
			}
			rest = redialPause
		}
	}
}

func (r *Relay) notify(ctx context.Context, topics map[string]struct{}) error {
	notices := []string{r.id}
	for topic := range topics {
		if len(notices[len(notices)-1])+len(topic) >= maxNotice {
			notices = append(notices, r.id)
		}
		notices[len(notices)-1] += "\n" + topic
	}
	return r.store.Read(ctx).Exec("SELECT pg_notify('parlour', notice) FROM unnest($1::text[]) notice", notices).Error
}

// pause reports false if ctx ended first.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
