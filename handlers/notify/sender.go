// Package notify sends Web Push notifications to the browsers that have asked for them.
package notify

import (
	"cmp"
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"golang.org/x/sync/errgroup"

	"parlour/handlers/jobs"
	"parlour/locales"
	"parlour/models/news"
	"parlour/models/push"
	"parlour/models/store/pushstore"
	"parlour/views/tables"
	"parlour/views/ui"
)

const (
	sendTimeout = 15 * time.Second
	sendAtOnce  = 8
	// A notification is of no use after this long, and a post is no news.
	life = 24 * time.Hour
	// So many turns may wait to be told. More mean that the push services are down, and are dropped.
	backlog = 4096
)

// Deps is what a Sender is made of.
type Deps struct {
	Store     *pushstore.Store
	Key       func(context.Context) ([]byte, error) // 32 random bytes that stay the same
	Catalog   *locales.Catalog
	Posts     func() []news.Post // those that are published
	Now       func() time.Time
	Transport http.RoundTripper // nil for the usual one
}

// Sender tells players of their turns and of the news.
type Sender struct {
	Deps
	turns chan turn
}

type turn struct {
	player string
	table  tables.Entry
}

// message is what js/worker/push.js shows.
type message struct {
	Title   string `json:"title"`
	Body    string `json:"body"`
	Address string `json:"address"`
}

// New returns a sender, which sends nothing until Run.
func New(deps Deps) *Sender { return &Sender{deps, make(chan turn, backlog)} }

// Turn tells a player that a table waits for them.
func (s *Sender) Turn(player string, table tables.Entry) {
	select {
	case s.turns <- turn{player, table}:
	default:
		slog.Warn("a notification was dropped, since too many are waiting")
	}
}

// Run sends until ctx ends.
func (s *Sender) Run(ctx context.Context) error {
	if _, _, err := s.keys(ctx); err != nil && ctx.Err() == nil { // the first start makes them
		slog.Error("the keys for notifications could not be made", "error", err)
	}
	var working errgroup.Group
	for range sendAtOnce {
		working.Go(func() error {
			for {
				select {
				case <-ctx.Done():
					return nil
				case next := <-s.turns:
					s.sendTurn(ctx, next)
				}
			}
		})
	}
	seen := map[string]bool{}
	working.Go(func() error {
		return jobs.Every(ctx, time.Second, "push the news", func(ctx context.Context) error { return s.sendNews(ctx, seen) })
	})
	return working.Wait()
}

func (s *Sender) sendTurn(ctx context.Context, t turn) {
	subscriptions, err := s.Store.Of(ctx, t.player)
	if err != nil && ctx.Err() == nil {
		slog.Error("a player's subscriptions could not be read", "error", err)
	}
	for _, to := range subscriptions {
		if to.Turns {
			ctx := s.speaking(ctx, to)
			s.send(ctx, to, message{t.table.Title(ctx), ui.T(ctx, "table.turn.yours"), t.table.Address})
		}
	}
}

func (s *Sender) sendNews(ctx context.Context, seen map[string]bool) error {
	var sending errgroup.Group
	sending.SetLimit(sendAtOnce)
	defer sending.Wait() //nolint:errcheck // send logs its own failures
	for _, post := range s.Posts() {
		if seen[post.ID] || s.Now().Sub(post.PublishAt) > life {
			continue
		}
		readers, err := s.Store.ClaimPost(ctx, post.ID, post.PublishAt)
		if err != nil {
			return err
		}
		seen[post.ID] = true
		for _, to := range readers {
			title, _ := post.Title(to.Language)
			sending.Go(func() error {
				s.send(ctx, to, message{ui.T(s.speaking(ctx, to), "news.title"), title, "/news"})
				return nil
			})
		}
	}
	return nil
}

func (s *Sender) speaking(ctx context.Context, to push.Subscription) context.Context {
	language, _ := s.Catalog.Match(to.Language)
	return ui.WithVisit(ctx, &ui.Visit{Language: language})
}

// keys are the site's VAPID keys, as webpush and browsers spell them.
func (s *Sender) keys(ctx context.Context) (private, public string, err error) {
	secret, err := s.Key(ctx)
	if err != nil {
		return "", "", err
	}
	key, err := ecdh.P256().NewPrivateKey(secret)
	if err != nil {
		return "", "", err
	}
	return base64.RawURLEncoding.EncodeToString(secret), base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes()), nil
}

func (s *Sender) send(ctx context.Context, to push.Subscription, m message) {
	status, err := s.post(ctx, to, m)
	if status == http.StatusNotFound || status == http.StatusGone {
		err = s.Store.Unsubscribe(ctx, to.Endpoint)
	} else if err == nil && status >= http.StatusMultipleChoices {
		err = fmt.Errorf("the push service answered %d", status)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err // without the endpoint, which is a secret
	}
	if err != nil && ctx.Err() == nil {
		slog.Warn("a notification could not be sent", "error", err)
	}
}

func (s *Sender) post(ctx context.Context, to push.Subscription, m message) (status int, err error) {
	private, public, err := s.keys(ctx)
	if err := cmp.Or(err, to.Check()); err != nil {
		return 0, err
	}
	text, _ := json.Marshal(m) // only strings
	// A redirect could lead anywhere.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := webpush.SendNotificationWithContext(ctx, text,
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.P256dh, Auth: to.Auth}},
		&webpush.Options{
			HTTPClient: &http.Client{Transport: s.Transport, Timeout: sendTimeout, CheckRedirect: stay},
			Subscriber: to.Origin, TTL: int(life.Seconds()), VAPIDPrivateKey: private, VAPIDPublicKey: public,
		})
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}
