package handlers

import (
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/models/admin"
)

// zones keeps those that have been loaded, by their proper names, of which there are a few hundred.
var zones sync.Map

// zoneOf is the reader's time zone, which js/times.js puts in a cookie.
func zoneOf(c echo.Context) *time.Location {
	cookie, err := c.Cookie("zone")
	if err != nil {
		return time.UTC
	}
	if zone, known := zones.Load(cookie.Value); known {
		return zone.(*time.Location)
	}
	zone, err := admin.Zone(cookie.Value)
	if err != nil {
		return time.UTC
	}
	zones.Store(zone.String(), zone)
	return zone
}
