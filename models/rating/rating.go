// Package rating is Glicko-2, as Mark Glickman describes it in "Example of the Glicko-2 system".
package rating

import (
	"math"
	"time"
)

const (
	scale     = 173.7178 // between the familiar numbers and Glicko-2's own
	tau       = 0.5      // how fast the volatility may change
	precision = 1e-6

	// period is how long a player must be idle for their deviation to grow by one step.
	period = 5 * 24 * time.Hour
	// A rating that is less sure than this is shown with a question mark.
	settled = 110
)

// Rating is a strength, how unsure it is, and how erratic the player.
type Rating struct {
	Points     float64 `json:"points"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// New is that of somebody who has not played.
var New = Rating{Points: 1500, Deviation: 350, Volatility: 0.06}

// Game is a result against an opponent: 1 for a win, ½ for a draw, 0 for a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

// Entry is a player's rating after a game.
type Entry struct {
	Rating
	GameID string
	At     time.Time
}

// Rounded is the rating as it is shown.
func (r Rating) Rounded() int { return int(math.Round(r.Points)) }

// Provisional reports whether too few games stand behind the rating.
func (r Rating) Provisional() bool { return r.Deviation > settled }

// Idle is the rating after a time without games: as high, and less sure.
func (r Rating) Idle(away time.Duration) Rating {
	periods := max(0, float64(away)/float64(period))
	r.Deviation = min(New.Deviation, math.Hypot(r.Deviation, r.Volatility*scale*math.Sqrt(periods)))
	return r
}

// After is the rating after the games of one period, of which there must be one at least.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64
	for _, game := range games {
		unsure := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*unsure*unsure/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Points-game.Opponent.Points)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	before := math.Hypot(r.Deviation/scale, volatility)
	deviation := 1 / math.Sqrt(1/(before*before)+information)
	return Rating{Points: r.Points + scale*deviation*deviation*surprise, Deviation: scale * deviation, Volatility: volatility}
}

// nextVolatility is step 5 of the paper: it finds a root by the Illinois method.
func (r Rating) nextVolatility(variance, improvement float64) float64 {
	deviation := r.Deviation / scale
	spread, start := deviation*deviation+variance, 2*math.Log(r.Volatility)
	excess := improvement*improvement - spread
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*(spread+e)*(spread+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	}
	for excess <= 0 && f(b) < 0 {
		b -= tau
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > precision; {
		c := a + (a-b)*fa/(fb-fa)
		if f(c)*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, f(c)
	}
	return math.Exp(a / 2)
}
