package rating

import (
	"math"
	"testing"
	"time"
)

func TestTheExampleInGlickmansPaper(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(Game{Rating{1400, 30, 0}, 1}, Game{Rating{1550, 100, 0}, 0}, Game{Rating{1700, 300, 0}, 0})
	// The paper rounds each step to four places.
	if math.Abs(got.Points-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestAnUpsetRaisesTheVolatility(t *testing.T) {
	before := Rating{1200, 50, 0.06}
	if got := before.After(Game{Rating{2200, 50, 0.06}, 1}); got.Volatility <= before.Volatility || got.Points <= before.Points {
		t.Errorf("got %+v", got)
	}
}

func TestIdlenessMakesARatingUnsureButNoMoreThanANewOne(t *testing.T) {
	sure := Rating{1800, 60, 0.06}
	if got := sure.Idle(2 * 365 * 24 * time.Hour); sure.Provisional() || !got.Provisional() || got.Points != 1800 {
		t.Errorf("after two years: %+v", got)
	}
	if got := sure.Idle(200 * 365 * 24 * time.Hour); got.Deviation != New.Deviation {
		t.Errorf("after centuries: %+v", got)
	}
}
