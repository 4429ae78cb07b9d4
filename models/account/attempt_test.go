package account

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/models/codes"
	"parlour/models/refusal"
)

func TestCharge(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		delays, cost Delays
		wait         int
	}{
		{delays: Delays{}, cost: Delays{30 * s, 2 * s, 30 * s}},
		{delays: Delays{120 * s, 198 * s, 599 * s}, cost: Delays{30 * s, 2 * s, 30 * s}},
		{delays: Delays{120*s + time.Millisecond}, wait: 1},
		{delays: Delays{150 * s, 200 * s}, wait: 30},
		{delays: Delays{0, 200 * s}, wait: 2},
		{delays: Delays{0, 0, 600 * s}, cost: Delays{300 * s, 2 * s, 30 * s}},
		{delays: Delays{0, 0, 1200 * s}, cost: Delays{300 * s, 2 * s, 0}},
	} {
		cost, err := Throttle(c.delays)
		wait := 0
		if refused := refusal.From(err); refused != nil {
			wait = refused.Values[1].(int)
		}
		if cost != c.cost || wait != c.wait {
			t.Errorf("owing %v: costs %v, waits %d", c.delays, cost, wait)
		}
	}
}

func TestAGuesserGainsNothingBySpellingOrByAnotherAddressAtHome(t *testing.T) {
	first := Attempt{Name: "Rösli", Address: "2001:db8::1"}.Keys()
	if same := (Attempt{Name: " ROSLI", Address: "2001:db8::2:3"}).Keys(); !slices.Equal(first, same) {
		t.Errorf("%v and %v", first, same)
	}
	if next := (Attempt{Name: "Rösli", Address: "2001:db8:0:1::1"}).Keys(); next[ofAddress] == first[ofAddress] || next[ofAccount] != first[ofAccount] {
		t.Errorf("the neighbour's are %v, beside %v", next, first)
	}
	if own := (Attempt{Name: "Rösli", Address: "2001:db8::1", Browser: "b"}).Keys(); len(own) != 1 || slices.Contains(first, own[0]) {
		t.Errorf("a familiar browser's are %v", own)
	}
}

func TestARecoveryCodeIsReadAsItIsWrittenDown(t *testing.T) {
	code := codes.Code("4679ACDEF33333333333")
	if code.String() != "4679 ACDE F333 3333 3333" {
		t.Fatal(code)
	}
	if got, err := ParseRecoveryCode(strings.ToLower(strings.ReplaceAll(code.String(), " ", "-"))); got != code || err != nil {
		t.Error(got, err)
	}
	if _, err := ParseRecoveryCode(string(code[:12])); err == nil {
		t.Error("a part of the code was taken")
	}
}
