package shop

import (
	"time"

	"parlour/models/refusal"
)

// ErrOwned refuses a design to a player who has it.
var ErrOwned = refusal.New("shop.owned_already")

// Kind is why a player's Diamonds changed.
type Kind string

// The kinds of line in the ledger.
const (
	Bought   Kind = "purchase"
	Claimed  Kind = "gift"
	Redeemed Kind = "voucher"
	Paid     Kind = "pack"
	Refunded Kind = "refund"
	Restored Kind = "restored" // a refund failed, or a dispute was won
)

// An Entry is a line of a player's ledger.
type Entry struct {
	Line      int // counts from 1
	Kind      Kind
	Reference string // the cause, which counts once within its kind
	Item      string // the ids of what was bought or came with a gift, with spaces between them
	Amount    int
	Balance   int // after this line
	At        time.Time
}

// After places an entry below the last one, which is the zero Entry in an empty ledger.
// Nothing can be bought on credit, but a refund takes back even what has been spent, and leaves a debt.
func (e Entry) After(last Entry) (Entry, error) {
	e.Line, e.Balance = last.Line+1, last.Balance+e.Amount
	if e.Amount < 0 && e.Balance < 0 && e.Kind != Refunded {
		return Entry{}, refusal.New("shop.too_dear", "count", -e.Balance)
	}
	return e, nil
}
