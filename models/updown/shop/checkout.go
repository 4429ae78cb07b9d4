package shop

import "context"

// Checkout takes money. Package stripepay has Stripe's.
type Checkout interface {
	Packs() []DiamondPack
	// Open makes a payment page, and returns its order's id and its address.
	Open(ctx context.Context, sale Sale) (order, address string, err error)
	// Read fails unless an event is signed. One that does not matter gives the zero Notice.
	Read(body []byte, signature string) (Notice, error)
}

// A Sale is what a payment page is made from.
type Sale struct {
	Pack   DiamondPack
	Title  string
	Key    string // the same key gives the same page
	Orders string // with the order's id added, where the player comes back after paying
	Back   string // where they come back without
}
