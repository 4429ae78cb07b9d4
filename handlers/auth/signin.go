package auth

import (
	"crypto/rand"
	"net/http"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/saved"
	"parlour/models/typed"
)

// SignIn gives this browser a new session in place of whatever it had. A guest's games come
// along, unless the form says that they are somebody else's, as on a shared tablet.
func (s *Sessions) SignIn(c echo.Context, player, passwordHash string) error {
	former := visitorOf(c)
	who := visitor{Session: account.Session{Player: player, Token: rand.Text()}, ban: former.ban, guest: former.guest}
	if former.Token == "" && former.Player != player {
		if who.merged = former.Player; former.Banned || typed.Yes(c.FormValue("not_mine")) {
			who.merged, who.guest, former.Session = "", former.Player, account.Session{}
		}
	}
	if err := s.store.StartSession(c.Request().Context(), who.Session, former.Session, passwordHash, s.now()); err != nil {
		return err
	}
	if err := s.makeKnown(c, player); err != nil {
		return err
	}
	return s.admit(c, who)
}

// Become makes this browser a guest's, to whom the games of its former guest have gone.
func (s *Sessions) Become(c echo.Context, guest string) error {
	return s.admit(c, visitor{Session: account.Session{Player: guest}, merged: visitorOf(c).Player})
}

func (s *Sessions) admit(c echo.Context, who visitor) (err error) {
	if former := visitorOf(c).Player; former != "" {
		s.Changed(former)
	}
	if who.merged != "" {
		s.Changed(who.Player)
	}
	if who, err = s.check(c.Request().Context(), who, s.now()); err != nil {
		return err
	}
	return s.setCookie(c, who)
}

// SignOut ends this browser's session. A ban's mark stays.
func (s *Sessions) SignOut(c echo.Context) error {
	who := visitorOf(c)
	if err := s.store.EndSession(c.Request().Context(), who.Session); err != nil {
		return err
	}
	return s.admit(c, visitor{Session: account.Session{Player: who.guest}, ban: who.ban})
}

// Changed makes every server check the player's browsers again.
func (s *Sessions) Changed(player string) {
	s.hub.Publish(playerTopic(player))
	if s.OnChange != nil {
		s.OnChange(player)
	}
}

// The cookie of a known browser outlives signing out. It lets nobody in, and only spares
// the browser the waiting that others' wrong guesses cause.
const (
	knownCookie = "familiar"
	mostKnown   = 40 // accounts to a browser: a class
)

func knownKey(player string) string { return saved.DerivedID(knownCookie, player) }

// Known returns a name for this browser if it has been signed in to the account, and otherwise "".
func (s *Sessions) Known(c echo.Context, player string) string {
	cookie, _ := s.cookies.New(c.Request(), knownCookie) // a damaged cookie knows nobody
	name, _ := cookie.Values[knownKey(player)].(string)
	return name
}

func (s *Sessions) makeKnown(c echo.Context, player string) error {
	cookie, _ := s.cookies.New(c.Request(), knownCookie)
	for key := range cookie.Values {
		if len(cookie.Values) >= mostKnown {
			delete(cookie.Values, key)
		}
	}
	cookie.Values[knownKey(player)] = ids.New()
	cookie.Options = &sessions.Options{
		Path: "/account", MaxAge: s.cookies.Options.MaxAge, HttpOnly: true, Secure: web.Secure(c), SameSite: http.SameSiteStrictMode,
	}
	return cookie.Save(c.Request(), c.Response())
}
