package shop

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	maxPackDiamonds = 1_000_000
	maxPackPrice    = 99_999_999 // the most that Stripe charges

	// UnpaidPerHour bounds the payment pages that one player can have this site ask Stripe for.
	UnpaidPerHour = 10
)

// Stripe counts some currencies otherwise than ISO 4217 does. On these the two agree.
var (
	centCurrencies  = strings.Fields("aud brl cad chf czk dkk eur gbp inr mxn nok nzd pln sek sgd usd")
	wholeCurrencies = strings.Fields("clp jpy krw vnd")
)

// A DiamondPack is Diamonds for money.
type DiamondPack struct {
	Diamonds int
	Price    int    // in the currency's smallest unit
	Currency string // in small letters
}

// HasCents reports whether the price is in hundredths.
func (p DiamondPack) HasCents() bool { return slices.Contains(centCurrencies, p.Currency) }

// DiamondPacks makes the owner's prices, by number of Diamonds, into packs from small to large.
func DiamondPacks(currency string, prices map[int]int) ([]DiamondPack, error) {
	currency = strings.ToLower(strings.TrimSpace(currency))
	if known := slices.Concat(centCurrencies, wholeCurrencies); !slices.Contains(known, currency) {
		return nil, fmt.Errorf("the currency %q is not one of %s", currency, strings.Join(known, ", "))
	}
	var packs []DiamondPack
	for _, diamonds := range slices.Sorted(maps.Keys(prices)) {
		price := prices[diamonds]
		if diamonds < 1 || diamonds > maxPackDiamonds || price < 1 || price > maxPackPrice {
			return nil, fmt.Errorf("the pack %d=%d needs 1 to %d Diamonds and a price of 1 to %d", diamonds, price, maxPackDiamonds, maxPackPrice)
		}
		packs = append(packs, DiamondPack{Diamonds: diamonds, Price: price, Currency: currency})
	}
	return packs, nil
}
