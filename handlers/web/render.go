package web

import (
	"fmt"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/models/refusal"
	"parlour/views/ui"
)

// Screen is one state of a room, as a whole page and as the part of it that htmx swaps.
type Screen struct {
	Address  string
	Page     templ.Component
	Fragment templ.Component // nil if the page has none
}

// Show answers with a page that has no fragment.
func Show(c echo.Context, page templ.Component) error {
	return Render(c, http.StatusOK, page)
}

// Answer sends the screen in the way that suits the request: 422 with a
// refusal, the fragment to htmx, and a redirect after a plain form that succeeded.
func Answer(c echo.Context, screen Screen, refused *refusal.Error) error {
	status := http.StatusOK
	if refused != nil {
		status = http.StatusUnprocessableEntity
	}
	acted := c.Request().Method == http.MethodPost && refused == nil
	switch {
	case acted && (!Partial(c) || screen.Fragment == nil || outdated(c)):
		return Redirect(c, screen.Address)
	case Partial(c) && screen.Fragment != nil:
		return Render(c, status, screen.Fragment)
	}
	return Render(c, status, screen.Page)
}

// Redirect sends the browser to another page.
func Redirect(c echo.Context, address string) error {
	if Partial(c) {
		c.Response().Header().Set("HX-Redirect", address)
		return c.NoContent(http.StatusOK)
	}
	return c.Redirect(http.StatusSeeOther, address)
}

// Render buffers, so that a failing view gives an error page and not half a page.
func Render(c echo.Context, status int, content templ.Component) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	if err := content.Render(c.Request().Context(), html); err != nil {
		return fmt.Errorf("render %s: %w", c.Path(), err)
	}
	header := c.Response().Header()
	header.Add(echo.HeaderVary, "HX-Request-Type")
	header.Set(echo.HeaderCacheControl, "no-store") // or Back would show a game as it once was
	return c.HTMLBlob(status, html.Bytes())
}

// Partial reports whether htmx asks for a fragment.
func Partial(c echo.Context) bool { return c.Request().Header.Get("HX-Request-Type") == "partial" }

// Refused is the form of this request, for showing again with the refusal. For nil it is a fresh form.
func Refused(c echo.Context, refused *refusal.Error) ui.Form {
	if refused == nil {
		return ui.Form{}
	}
	typed, _ := c.FormParams() // the handler has read them already
	return ui.Form{Typed: typed, Refusal: refused}
}

// Split separates a refusal, which the player is shown, from a failure, which goes to HandleError.
func Split(err error) (*refusal.Error, error) {
	if refused := refusal.From(err); refused != nil {
		return refused, nil
	}
	return nil, err
}

// outdated reports whether the page that asks came from another release, whose
// styles and scripts may not fit this one's fragments.
func outdated(c echo.Context) bool {
	release := c.Request().Header.Get("Parlour-Release")
	return release != "" && release != ui.VisitOf(c.Request().Context()).Release
}
