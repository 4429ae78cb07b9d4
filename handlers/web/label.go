package web

import (
	"github.com/labstack/echo/v4"

	"parlour/views/ui"
)

// KeepHeader allows the service worker to keep a page. It keeps no other, so
// a private or live page is safe without anybody thinking of it.
const KeepHeader = "Parlour-Keep"

// ContentPolicy allows a page only our own files, and nothing inline.
const ContentPolicy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Label is middleware for what every answer carries, from the server or the offline
// pack: the security headers, and the release and language that the service worker reads.
func Label(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header, visit := c.Response().Header(), ui.VisitOf(c.Request().Context())
		header.Set(echo.HeaderContentSecurityPolicy, ContentPolicy)
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		// Not "no-referrer": that blanks the Origin header, by which forms are checked on plain HTTP.
		header.Set(echo.HeaderReferrerPolicy, "same-origin")
		header.Set("Parlour-Release", visit.Release) // by which a browser also tells our answers from a proxy's
		if c.Path() != "/static/:release/*" {
			header.Set("Content-Language", visit.Language.Code)
		}
		return next(c)
	}
}
