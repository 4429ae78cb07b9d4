package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/views/ui"
)

// js/preferences.js reads this cookie too, for pages that the server did not just make.
const preferencesCookie, muted, still = "comfort", "muted", "still"

// ChosenLanguage is the language that this browser was told to use, or "".
func ChosenLanguage(c echo.Context) string {
	if _, err := c.Cookie(languageCookie); err != nil {
		return ""
	}
	return ui.VisitOf(c.Request().Context()).Language.Code
}

// SetLanguage makes this browser remember a language. It passes over one that the site lacks.
func SetLanguage(c echo.Context, code string) {
	if language, ok := siteOf(c).Catalog.Match(code); ok {
		ui.VisitOf(c.Request().Context()).Language = language
		remember(c, &http.Cookie{Name: languageCookie, Value: language.Code, HttpOnly: true})
	}
}

// SetPreferences makes this browser remember the settings for sound and motion.
func SetPreferences(c echo.Context, preferences ui.Preferences) {
	ui.VisitOf(c.Request().Context()).Preferences = preferences
	value := "."
	if preferences.Muted {
		value = muted + value
	}
	if preferences.Still {
		value += still
	}
	remember(c, &http.Cookie{Name: preferencesCookie, Value: value})
}

func preferencesOf(c echo.Context) ui.Preferences {
	cookie, err := c.Cookie(preferencesCookie)
	if err != nil {
		return ui.Preferences{}
	}
	return ui.Preferences{Muted: strings.Contains(cookie.Value, muted), Still: strings.Contains(cookie.Value, still)}
}

func remember(c echo.Context, cookie *http.Cookie) {
	cookie.Path, cookie.MaxAge, cookie.Secure, cookie.SameSite = "/", int(CookieLife.Seconds()), Secure(c), http.SameSiteLaxMode
	c.SetCookie(cookie)
}
