package web

import (
	"maps"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"parlour/models/account"
	"parlour/models/refusal"
)

// ErrAddressFull says that an address has made the server store too much for one day.
var ErrAddressFull = refusal.New("error.address_full")

// RateLimit gives each key so many tokens at once, and so many more a second. A nil RateLimit never runs out.
type RateLimit struct {
	PerSecond float64
	Burst     int
	Now       func() time.Time

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// Take uses up tokens, if the key has so many.
func (l *RateLimit) Take(key string, tokens int) bool {
	return l == nil || l.bucket(key).AllowN(l.Now(), tokens)
}

// Empty reports whether the key has no token left.
func (l *RateLimit) Empty(key string) bool { return l != nil && l.bucket(key).TokensAt(l.Now()) < 1 }

func (l *RateLimit) bucket(key string) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := l.Now(); now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.buckets, func(_ string, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(l.Burst) })
	}
	if l.buckets == nil {
		l.buckets = map[string]*rate.Limiter{}
	}
	if l.buckets[key] == nil {
		l.buckets[key] = rate.NewLimiter(rate.Limit(l.PerSecond), l.Burst)
	}
	return l.buckets[key]
}

// By is middleware that takes a token for each request from whomever key names. It lets those through for which that is "".
func (l *RateLimit) By(key func(echo.Context) string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if name := key(c); name != "" && !l.Take(name, 1) {
				return TooFast(c)
			}
			return next(c)
		}
	}
}

// Address is whom a limit by address counts a request against.
func Address(c echo.Context) string { return account.Network(c.RealIP()) }

// TooFast is the answer to a request that is past a limit.
func TooFast(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderRetryAfter, "1")
	return echo.ErrTooManyRequests
}

// Reserve counts bytes that a request is about to store against its address, or refuses them.
func Reserve(c echo.Context, bytes int) error {
	if limit := siteOf(c).Storage; limit != nil && !limit.Take(Address(c), bytes) {
		return ErrAddressFull
	}
	return nil
}
