package sse

import (
	"sync"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
)

// Limit bounds the streams that are open at once. A nil Limit admits everybody.
type Limit struct {
	PerPlayer, PerAddress int

	mu                 sync.Mutex
	players, addresses map[string]int
}

// admit takes a place for a request's stream, which leave gives back.
func (l *Limit) admit(c echo.Context) (leave func(), err error) {
	if l == nil {
		return func() {}, nil
	}
	player, address := web.Player(c), c.RealIP()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.players == nil {
		l.players, l.addresses = map[string]int{}, map[string]int{}
	}
	if l.addresses[address] >= l.PerAddress || player != "" && l.players[player] >= l.PerPlayer {
		return nil, web.TooFast(c)
	}
	l.players[player]++
	l.addresses[address]++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		countOut(l.players, player)
		countOut(l.addresses, address)
	}, nil
}

func countOut(open map[string]int, who string) {
	if open[who]--; open[who] == 0 {
		delete(open, who)
	}
}
