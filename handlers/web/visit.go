// Package web holds what the handlers of every room share. It knows neither
// the database nor the session store, so the solo rooms can also run in a browser.
package web

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/locales"
	"parlour/models/nickname"
	"parlour/models/typed"
	"parlour/views/ui"
)

const (
	languageCookie = "lang"
	siteKey        = "site"

	// CookieLife is the longest that browsers keep a cookie.
	CookieLife = 400 * 24 * time.Hour
)

// Identity knows who is asking.
type Identity interface {
	// Current returns the player's id, or "" for somebody who has only looked so far.
	Current(c echo.Context) string
	// Ensure returns the player, making a guest if need be.
	Ensure(c echo.Context) (id string, name nickname.Nickname, err error)
}

// Sessions signs browsers in and out. The offline pack has none.
type Sessions interface {
	// SignIn makes this browser an account's, unless its password's hash is no longer the one given.
	SignIn(c echo.Context, player, passwordHash string) error
	// SignOut ends this browser's session.
	SignOut(c echo.Context) error
	// Become makes this browser a guest's.
	Become(c echo.Context, guest string) error
	// Banned returns the banned player whose mark this browser has, or "".
	Banned(c echo.Context) string
	// Known returns a name for this browser if it has been signed in to the account, and otherwise "".
	Known(c echo.Context, player string) string
	// Changed must follow a stored change to a player's name, rights or sessions.
	Changed(player string)
}

// Site is what stays the same from request to request.
type Site struct {
	Catalog  *locales.Catalog
	Release  string
	Identity Identity
	Sessions Sessions
	Origin   func(c echo.Context) string // the start of links that are given to others
	Zone     func(c echo.Context) *time.Location
	Storage  *RateLimit // the bytes that an address may make the server store
}

// Visit is the middleware that must run before any view or error page.
func (s *Site) Visit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		visit := &ui.Visit{
			Language: s.language(c), Languages: s.Catalog.Languages,
			Release: s.Release, Origin: s.Origin(c), Address: "/", Preferences: preferencesOf(c),
		}
		if visit.Zone = time.UTC; s.Zone != nil {
			visit.Zone = s.Zone(c)
		}
		if request.Method == http.MethodGet {
			visit.Address = request.URL.RequestURI()
		}
		c.Set(siteKey, s)
		c.SetRequest(request.WithContext(ui.WithVisit(request.Context(), visit)))
		return next(c)
	}
}

func (s *Site) language(c echo.Context) *locales.Language {
	if asked := c.QueryParam("lang"); asked != "" {
		if language, ok := s.Catalog.Match(asked); ok {
			remember(c, &http.Cookie{Name: languageCookie, Value: language.Code, HttpOnly: true})
			return language
		}
	}
	if cookie, err := c.Cookie(languageCookie); err == nil {
		if language, ok := s.Catalog.Match(cookie.Value); ok {
			return language
		}
	}
	language, _ := s.Catalog.Match(c.Request().Header.Get("Accept-Language"))
	return language
}

func siteOf(c echo.Context) *Site { return c.Get(siteKey).(*Site) }

// ID is the id in the address, without the control characters on which PostgreSQL would fail.
func ID(c echo.Context) string { return typed.Tidy(c.Param("id")) }

// IsAsset reports whether a request is for a static file.
func IsAsset(c echo.Context) bool { return strings.HasPrefix(c.Path(), "/static/") }

// Secure reports whether the browser came by HTTPS. A Secure cookie would be
// lost on a school's plain-HTTP network.
func Secure(c echo.Context) bool { return c.Scheme() == "https" }

// Player returns the id of the player who is asking, or "" if they have never acted.
func Player(c echo.Context) string { return siteOf(c).Identity.Current(c) }

// Who returns the name and the rights of the player who is asking.
func Who(c echo.Context) ui.Player { return ui.VisitOf(c.Request().Context()).Player }

// SessionsOf returns the site's sessions.
func SessionsOf(c echo.Context) Sessions { return siteOf(c).Sessions }

// EnsurePlayer is Player for an action: it makes a guest if there is none.
func EnsurePlayer(c echo.Context) (string, nickname.Nickname, error) {
	return siteOf(c).Identity.Ensure(c)
}

// Zone is the reader's time zone.
func Zone(c echo.Context) *time.Location { return ui.VisitOf(c.Request().Context()).Zone }
