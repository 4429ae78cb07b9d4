package shop

import (
	"slices"
	"time"
)

// OrderState is how far the payment for a pack has come.
type OrderState string

// The states of an order.
const (
	Open    OrderState = "open"
	Pending OrderState = "pending" // a bank transfer, say, is on its way
	Failed  OrderState = "failed"
	Settled OrderState = "paid"
)

var orderStates = []OrderState{Open, Pending, Failed, Settled}

// Earlier lists the states that may give way to this one. So a late event cannot turn an order back.
func (s OrderState) Earlier() []OrderState {
	return slices.Clone(orderStates[:max(0, slices.Index(orderStates, s))])
}

// An Order is a pack that a player has set out to pay for.
type Order struct {
	ID, Player string
	DiamondPack
	State OrderState
	At    time.Time
}

// A Notice is what one signed event says. Notices come in any order and any number of times,
// so each holds facts that stay true, and never a change to apply.
type Notice struct {
	Payment string // "" for an order that was never paid

	Order string // with State, or neither
	State OrderState

	Refunded int    // all refunds of the payment so far, as of that event
	Refund   Refund // one of them, or a dispute; its ID is "" for none
}

// A Refund is money that went back. Once undone it stays so: trying again makes a new one.
type Refund struct {
	ID     string
	Amount int
	Undone bool
}

// TakenBack is how many of a pack's Diamonds its refunds cost: their share of the price, rounded up.
// highest is the highest total that any notice gave. It covers refunds whose own notices
// are still to come, but may also count some that have been undone since.
func (p DiamondPack) TakenBack(highest int, refunds []Refund) int {
	var standing int
	for _, refund := range refunds {
		if refund.Undone {
			highest -= refund.Amount
		} else {
			standing += refund.Amount
		}
	}
	money, price := int64(min(max(standing, highest), p.Price)), int64(p.Price)
	return int((int64(p.Diamonds)*money + price - 1) / price)
}
