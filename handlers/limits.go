package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/web"
)

const (
	maxFormBytes = 64 << 10
	bodyTimeout  = 30 * time.Second

	// A page that was left may keep its stream until the next heartbeats fail, so quick browsing holds dozens.
	playerStreams, addressStreams = 64, 5000
)

// allowance is so many at once, and then so many a second.
type allowance struct {
	burst     int
	perSecond float64
}

// Limits by address are loose, because a whole school is one address.
var (
	playerLimit  = allowance{60, 10}                        // a player's actions
	addressLimit = allowance{3000, 300}                     // requests
	codeLimit    = allowance{100, 1}                        // transfer codes
	joinLimit    = allowance{300, 1}                        // wrong codes of classes and tables
	hashLimit    = allowance{200, 2}                        // account forms, most of which cost a hash
	storageLimit = allowance{500 << 20, 500 << 20 / 86_400} // bytes stored: as many again each day
)

func (config Config) limit(a allowance) *web.RateLimit {
	if config.NoRateLimit {
		return nil
	}
	return &web.RateLimit{PerSecond: a.perSecond, Burst: a.burst, Now: config.Now}
}

func (config Config) streamLimit() *sse.Limit {
	if config.NoRateLimit {
		return nil
	}
	return &sse.Limit{PerPlayer: playerStreams, PerAddress: addressStreams}
}

func addressOfPage(c echo.Context) string {
	if web.IsAsset(c) {
		return ""
	}
	return web.Address(c)
}

func playerOfAction(c echo.Context) string {
	if c.Request().Method != http.MethodPost {
		return ""
	}
	return web.Player(c)
}

// readForm parses a form before its handler runs, since FormValue would pass
// a form that was too large or cut short as one with empty fields.
func readForm(uploads map[string]int64) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := c.Request()
			if request.Method != http.MethodPost {
				return next(c)
			}
			most := cmp.Or(uploads[c.Path()], maxFormBytes)
			if request.ContentLength > most {
				c.Response().Header().Set(echo.HeaderConnection, "close")
				return echo.ErrStatusRequestEntityTooLarge
			}
			_ = http.NewResponseController(c.Response()).SetReadDeadline(time.Now().Add(bodyTimeout))
			request.Body = http.MaxBytesReader(c.Response(), request.Body, most)
			_, err := c.FormParams()
			if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
				return echo.ErrStatusRequestEntityTooLarge
			}
			if err != nil {
				return echo.ErrBadRequest
			}
			return next(c)
		}
	}
}
