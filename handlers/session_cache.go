package handlers

import (
	"errors"
	"net/http"
	"sync"
	"time"

	"parlour/models/live"
	"parlour/models/refusal"
)

// trustFor is how long a checked cookie is believed if no word comes that its player has changed,
// as none does from the command line.
const trustFor = 30 * time.Second

func playerTopic(player string) string { return "player/" + player }

// checkedPasses spares a move the decoding of its cookie and the query for its session.
type checkedPasses struct {
	byCookie sync.Map // the cookie's value to *checkedPass
}

type checkedPass struct {
	visitor
	at      time.Time
	changes *live.Subscription
	seen    *live.Change
}

func (p *checkedPass) holds(now time.Time) bool {
	return now.Sub(p.at).Abs() < trustFor && p.changes.Latest() == p.seen
}

// forget drops the passes that would have to be checked again.
func (c *checkedPasses) forget(now time.Time) {
	for cookie, value := range c.byCookie.Range {
		if pass := value.(*checkedPass); !pass.holds(now) && c.byCookie.CompareAndDelete(cookie, pass) {
			pass.changes.Close()
		}
	}
}

func (g *guests) recognise(request *http.Request) (visitor, error) {
	cookie, err := request.Cookie(sessionName)
	if err != nil {
		return visitor{}, nil
	}
	now := g.now()
	if known, ok := g.checked.byCookie.Load(cookie.Value); ok && known.(*checkedPass).holds(now) {
		return known.(*checkedPass).visitor, nil
	}
	claim := g.readCookie(request)
	if claim.Player == "" {
		return visitor{}, nil
	}
	// Listening begins before the query, so that no change falls between the two.
	changes := g.hub.Subscribe(playerTopic(claim.Player), nil)
	seen := changes.Latest()
	claim.Holder, err = g.store.CheckPass(request.Context(), claim.Pass, now)
	if errors.Is(err, refusal.ErrNotFound) {
		claim, err = g.lapsed(request.Context(), claim)
	} else if claim.Banned {
		claim.barred = claim.Pass
	}
	if err != nil {
		changes.Close()
		return visitor{}, err
	}
	if old, ok := g.checked.byCookie.Swap(cookie.Value, &checkedPass{visitor: claim, at: now, changes: changes, seen: seen}); ok {
		old.(*checkedPass).changes.Close()
	}
	return claim, nil
}
