package offline

import (
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
)

// Keep is middleware that marks the pages of these routes, and of all routes under the rooms.
func Keep(rooms []string, routes ...string) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			route := c.Path()
			inRoom := slices.ContainsFunc(rooms, func(room string) bool { return strings.HasPrefix(route+"/", room+"/") })
			// Watching is live: yesterday's score would pass for the present one.
			if slices.Contains(routes, route) || inRoom && !strings.Contains(route, "/watch") {
				c.Response().Header().Set(web.KeepHeader, "yes")
			}
			return next(c)
		}
	}
}
