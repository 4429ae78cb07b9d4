package auth

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"parlour/handlers/jobs"
	"parlour/models/account"
	"parlour/models/live"
	"parlour/models/refusal"
)

// trustFor is how long a checked cookie is believed if no word comes that its player has changed,
// as none does from the command line.
const trustFor = 30 * time.Second

func playerTopic(player string) string { return "player/" + player }

// checkedCookie spares a move the decoding of its cookie and the query for its session.
type checkedCookie struct {
	visitor
	at      time.Time
	changes *live.Subscription
	seen    *live.Change
}

func (c *checkedCookie) holds(now time.Time) bool {
	return now.Sub(c.at).Abs() < trustFor && c.changes.Latest() == c.seen
}

// Run drops the cookies that would have to be checked again, until ctx ends.
func (s *Sessions) Run(ctx context.Context) error {
	return jobs.Every(ctx, trustFor, "forget checked cookies", func(context.Context) error {
		for cookie, value := range s.checked.Range {
			if checked := value.(*checkedCookie); !checked.holds(s.now()) && s.checked.CompareAndDelete(cookie, checked) {
				checked.changes.Close()
			}
		}
		return nil
	})
}

func (s *Sessions) recognise(request *http.Request) (visitor, error) {
	cookie, err := request.Cookie(sessionCookie)
	if err != nil {
		return visitor{}, nil
	}
	now := s.now()
	if known, ok := s.checked.Load(cookie.Value); ok && known.(*checkedCookie).holds(now) {
		return known.(*checkedCookie).visitor, nil
	}
	claim := s.readCookie(request)
	if claim.Player+claim.ban == "" {
		return visitor{}, nil
	}
	// Listening begins before the query, so that no change falls between the two.
	checked := &checkedCookie{at: now, changes: s.hub.Subscribe(playerTopic(cmp.Or(claim.Player, claim.ban)), nil)}
	checked.seen = checked.changes.Latest()
	if checked.visitor, err = s.check(request.Context(), claim, now); err != nil {
		checked.changes.Close()
		return visitor{}, err
	}
	if old, ok := s.checked.Swap(cookie.Value, checked); ok {
		old.(*checkedCookie).changes.Close()
	}
	return checked.visitor, nil
}

// check asks the database what is true of a cookie's claim. One that is no longer good is nobody's, but may still mark a ban.
func (s *Sessions) check(ctx context.Context, who visitor, now time.Time) (_ visitor, err error) {
	suspects := []string{who.ban}
	who.Identity, err = s.store.CheckSession(ctx, who.Session, now)
	if errors.Is(err, refusal.ErrNotFound) {
		suspects, who = []string{who.Player, who.ban}, visitor{Session: account.Session{Player: who.guest}, renewed: who.renewed}
		if who.Identity, err = s.store.CheckSession(ctx, who.Session, now); err != nil {
			who.Player = ""
		}
	}
	if err != nil && !errors.Is(err, refusal.ErrNotFound) {
		return who, err
	}
	if who.Banned {
		suspects = []string{who.Player}
	}
	who.ban, err = s.standingBan(ctx, suspects...)
	return who, err
}
