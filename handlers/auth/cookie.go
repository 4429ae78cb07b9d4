package auth

import (
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
)

const sessionCookie = "parlour"

func (s *Sessions) today() string { return s.now().UTC().Format(time.DateOnly) }

// fields are what the cookie holds, by their keys.
func (v *visitor) fields() map[string]*string {
	return map[string]*string{"player": &v.Player, "session": &v.Token, "ban": &v.ban, "merged": &v.merged, "guest": &v.guest, "renewed": &v.renewed}
}

// readCookie returns whom a request claims to come from. A damaged cookie claims nobody.
func (s *Sessions) readCookie(request *http.Request) (claim visitor) {
	session, _ := s.cookies.New(request, sessionCookie)
	for key, field := range claim.fields() {
		*field, _ = session.Values[key].(string)
	}
	return claim
}

// setCookie makes this browser the visitor's, from this request on. For nobody it removes the cookie.
func (s *Sessions) setCookie(c echo.Context, who visitor) error {
	session, options := sessions.NewSession(s.cookies, sessionCookie), *s.cookies.Options
	session.Options, options.Secure = &options, web.Secure(c)
	if who.Player+who.ban == "" {
		options.MaxAge = -1
	}
	who.renewed = s.today()
	for key, field := range who.fields() {
		if *field != "" {
			session.Values[key] = *field
		}
	}
	setVisitor(c, who)
	return session.Save(c.Request(), c.Response())
}

// queryFormat stores a session of strings as a query string. The default, gob,
// builds a new decoder for every request.
type queryFormat struct{}

func (queryFormat) Serialize(session any) ([]byte, error) {
	query := url.Values{}
	for key, value := range session.(map[any]any) {
		query.Set(key.(string), value.(string))
	}
	return []byte(query.Encode()), nil
}

func (queryFormat) Deserialize(stored []byte, session any) error {
	query, err := url.ParseQuery(string(stored))
	for key := range query {
		(*session.(*map[any]any))[key] = query.Get(key)
	}
	return err
}
