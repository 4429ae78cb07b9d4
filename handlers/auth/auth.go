// Package auth knows who is asking: a guest, an account, an admin, or somebody who is banned.
package auth

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/live"
	"parlour/models/nickname"
	"parlour/models/saved"
	"parlour/models/store/accountstore"
	"parlour/views/ui"
)

const (
	visitorKey   = "visitor"
	playerHeader = "Parlour-Player"
	// accountHeader repeats the tag of a player who is signed in. In a request it says whose data is being sent.
	accountHeader = "Parlour-Account"
	guestBytes    = 1 << 10
	// A stream's session is checked this often, in case word of its end was lost.
	recheckStreams = 5 * time.Minute
)

// Sessions knows players by a signed cookie, which their first action sets and signing in replaces.
type Sessions struct {
	// OnChange, if set, is told of each player whose name or seats may have changed.
	OnChange func(player string)

	cookies *sessions.CookieStore
	store   *accountstore.Store
	hub     *live.Hub
	now     func() time.Time
	checked sync.Map // a cookie's value to its *checkedCookie
}

// visitor is who sent a request. The zero value has only looked so far, or their session is no longer good.
type visitor struct {
	account.Session
	account.Identity
	ban     string // the banned player who has had this browser
	merged  string // the guest whose games came along when this session began
	guest   string // the guest whose games did not, and who has the browser again afterwards
	renewed string // the day on which the cookie was set
}

// New loads the key that signs the cookies.
func New(ctx context.Context, store *accountstore.Store, hub *live.Hub, now func() time.Time) (*Sessions, error) {
	key, err := store.Secret(ctx, "session")
	if err != nil {
		return nil, fmt.Errorf("session key: %w", err)
	}
	life := int(web.CookieLife.Seconds())
	cookies := &sessions.CookieStore{
		Codecs:  []securecookie.Codec{securecookie.New(key, nil).MaxAge(life).SetSerializer(queryFormat{})},
		Options: &sessions.Options{Path: "/", MaxAge: life, HttpOnly: true, SameSite: http.SameSiteLaxMode},
	}
	return &Sessions{cookies: cookies, store: store, hub: hub, now: now}, nil
}

// Identify is the middleware that finds out who is asking. If the database cannot say, the
// request fails: taking the player for a newcomer would replace their cookie.
func (s *Sessions) Identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if web.IsAsset(c) {
			return next(c)
		}
		who, err := s.recognise(c.Request())
		if err != nil {
			return err
		}
		setVisitor(c, who)
		c.Response().Before(func() { tagAnswer(c) })
		if sender := c.Request().Header.Get(accountHeader); sender != "" && sender != who.tag() {
			return c.NoContent(http.StatusConflict)
		}
		switch {
		case who.Player != "" && sse.Wanted(c):
			sse.Add(c, s.untilChanged(c, who))
		case who.Player+who.ban != "" && who.renewed != s.today(): // so that a regular never loses the cookie
			if err := s.setCookie(c, who); err != nil {
				return err
			}
		}
		return next(c)
	}
}

func visitorOf(c echo.Context) visitor {
	who, _ := c.Get(visitorKey).(visitor)
	return who
}

func setVisitor(c echo.Context, who visitor) {
	c.Set(visitorKey, who)
	ui.VisitOf(c.Request().Context()).Player = ui.Player{Nickname: who.Nickname, Account: who.Token != "", Admin: who.Admin}
}

// tagAnswer tells the service worker whose answer this is, since it sees no cookies.
func tagAnswer(c echo.Context) {
	who := visitorOf(c)
	c.Response().Header().Set(playerHeader, who.tag())
	if who.Token != "" {
		c.Response().Header().Set(accountHeader, who.tag())
	}
	if who.merged != "" {
		c.Response().Header().Set("Parlour-Merged", saved.DerivedID(playerHeader, who.merged))
	}
}

func (v visitor) tag() string {
	if v.Player == "" {
		return "-"
	}
	return saved.DerivedID(playerHeader, v.Player)
}

// untilChanged ends a stream when its visitor is no longer who they were. The page then connects again, as whoever its cookie names.
func (s *Sessions) untilChanged(c echo.Context, who visitor) sse.Feed {
	return sse.Feed{Topic: playerTopic(who.Player), Next: func(*live.Change) (sse.Event, error) {
		now, err := s.recognise(c.Request())
		same := now.Session == who.Session && now.Admin == who.Admin && now.Banned == who.Banned
		return sse.Event{Again: recheckStreams, Last: err == nil && !same}, nil
	}}
}

// Current returns the id of the player who is asking, or "".
func (*Sessions) Current(c echo.Context) string { return visitorOf(c).Player }

// Ensure makes a guest of somebody who has only looked so far.
func (s *Sessions) Ensure(c echo.Context) (id string, name nickname.Nickname, err error) {
	who := visitorOf(c)
	if who.Player != "" {
		return who.Player, who.Nickname, nil
	}
	if err := web.Reserve(c, guestBytes); err != nil {
		return "", "", err
	}
	who.Player = ids.New()
	if who.Nickname, err = s.store.CreateGuest(c.Request().Context(), who.Player, s.now()); err != nil {
		return "", "", err
	}
	return who.Player, who.Nickname, s.setCookie(c, who)
}
