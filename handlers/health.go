package handlers

import (
	"context"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/models/store"
)

const readyTimeout = 2 * time.Second

// addHealth serves monitors. /readyz is for a load balancer: it answers soon, and 503 if visitors are better sent elsewhere.
func addHealth(running context.Context, e *echo.Echo, db *store.DB) {
	e.GET("/healthz", func(c echo.Context) error {
		if err := db.Ping(c.Request().Context()); err != nil {
			return err
		}
		return c.String(http.StatusOK, "ok\n")
	})
	e.GET("/readyz", func(c echo.Context) error {
		ctx, cancel := context.WithTimeout(c.Request().Context(), readyTimeout)
		defer cancel()
		switch {
		case running.Err() != nil:
			return c.String(http.StatusServiceUnavailable, "stopping\n")
		case db.Ping(ctx) != nil:
			return c.String(http.StatusServiceUnavailable, "no database\n")
		}
		return c.String(http.StatusOK, "ready\n")
	})
}
