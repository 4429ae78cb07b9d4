package shop

import (
	"slices"
	"testing"
)

func TestOnlyARefundOverdraws(t *testing.T) {
	for _, tt := range []struct {
		kind           Kind
		before, amount int
		allowed        bool
	}{{Bought, 4, -4, true}, {Bought, 3, -4, false}, {Refunded, 3, -100, true}, {Claimed, -97, 3, true}, {Bought, -1, -4, false}} {
		line, err := Entry{Kind: tt.kind, Amount: tt.amount}.After(Entry{Line: 7, Balance: tt.before})
		if (err == nil) != tt.allowed || tt.allowed && (line.Line != 8 || line.Balance != tt.before+tt.amount) {
			t.Errorf("%+v: got %+v, %v", tt, line, err)
		}
	}
}

func TestTakenBack(t *testing.T) {
	pack := DiamondPack{Diamonds: 100, Price: 199}
	for _, tt := range []struct {
		highest int
		refunds []Refund
		want    int
	}{
		{0, nil, 0},
		{1, nil, 1},
		{199, nil, 100},
		{100, []Refund{{Amount: 100}}, 51},
		{50, []Refund{{Amount: 50}, {Amount: 50}}, 51},
		{199, []Refund{{Amount: 199, Undone: true}}, 0},
		{0, []Refund{{Amount: 199, Undone: true}}, 0},
		{199, []Refund{{Amount: 199}, {Amount: 199}}, 100},
	} {
		if got := pack.TakenBack(tt.highest, tt.refunds); got != tt.want {
			t.Errorf("%+v: got %d", tt, got)
		}
	}
}

func TestPacksPastALimitAreRefused(t *testing.T) {
	packs, err := DiamondPacks(" VND", map[int]int{1_000_000: 99_999_999, 1: 1})
	if err != nil || !slices.Equal(packs, []DiamondPack{{1, 1, "vnd"}, {1_000_000, 99_999_999, "vnd"}}) || packs[0].HasCents() {
		t.Errorf("got %v, %v", packs, err)
	}
	for _, prices := range []map[int]int{{0: 199}, {100: 0}, {1_000_001: 199}, {100: 100_000_000}} {
		if _, err := DiamondPacks("usd", prices); err == nil {
			t.Errorf("%v passed", prices)
		}
	}
}
