package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"parlour/models/zone"
)

// refuseForgeries turns away forms sent from other sites. It needs no tokens, so cached forms work.
func refuseForgeries(baseURL string) (echo.MiddlewareFunc, error) {
	protection := http.NewCrossOriginProtection()
	if baseURL != "" {
		if err := protection.AddTrustedOrigin(baseURL); err != nil {
			return nil, err
		}
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if protection.Check(c.Request()) != nil {
				return echo.ErrForbidden
			}
			return next(c)
		}
	}, nil
}

func recoverPanics() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true,
		LogErrorFunc:    func(_ echo.Context, err error, stack []byte) error { return fmt.Errorf("%w\n%s", err, stack) },
	})
}

// answerHead lets every page added from now on serve the link checkers and monitors
// that ask with HEAD. net/http drops the body.
func answerHead(e *echo.Echo) {
	e.OnAddRouteHandler = func(_ string, route echo.Route, handler echo.HandlerFunc, middleware []echo.MiddlewareFunc) {
		if route.Method == http.MethodGet && !strings.HasSuffix(route.Path, "/events") {
			e.HEAD(route.Path, handler, middleware...)
		}
	}
}

// zoneOf is the reader's time zone, which js/times.js puts in a cookie.
func zoneOf(c echo.Context) *time.Location {
	if cookie, err := c.Cookie("zone"); err == nil {
		if named, err := zone.Named(cookie.Value); err == nil {
			return named
		}
	}
	return time.UTC
}
