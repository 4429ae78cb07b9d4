package stripepay

import (
	"encoding/json"
	"errors"

	"github.com/stripe/stripe-go/v85"

	"parlour/models/updown/shop"
)

// subject is what we read of a session, a charge, a refund or a dispute.
type subject struct {
	ID             string `json:"id"`
	Payment        string `json:"payment_intent"`
	PaymentStatus  string `json:"payment_status"`
	Status         string `json:"status"`
	Amount         int    `json:"amount"`
	AmountRefunded int    `json:"amount_refunded"`
}

// readers has the events that matter. docs/hosts/shop.md lists them for the owner to subscribe to.
var readers = map[stripe.EventType]func(subject) shop.Notice{
	stripe.EventTypeCheckoutSessionCompleted:             completed,
	stripe.EventTypeCheckoutSessionAsyncPaymentSucceeded: completed,
	stripe.EventTypeCheckoutSessionAsyncPaymentFailed:    abandoned,
	stripe.EventTypeCheckoutSessionExpired:               abandoned,
	stripe.EventTypeChargeRefunded:                       refundedSoFar,
	stripe.EventTypeRefundCreated:                        refund,
	stripe.EventTypeRefundUpdated:                        refund,
	stripe.EventTypeRefundFailed:                         refund,
	stripe.EventTypeChargeDisputeFundsWithdrawn:          func(s subject) shop.Notice { return wentBack(s, false) },
	stripe.EventTypeChargeDisputeFundsReinstated:         func(s subject) shop.Notice { return wentBack(s, true) },
}

// Read checks the signature, which must be under five minutes old. Stripe signs each retry anew.
func (t *checkout) Read(body []byte, signature string) (shop.Notice, error) {
	// An endpoint has its own API version, and turning its events away would lose payments.
	event, err := stripe.ConstructEvent(body, signature, t.secret, stripe.WithIgnoreAPIVersionMismatch())
	read := readers[event.Type]
	if err != nil || read == nil {
		return shop.Notice{}, err
	}
	var about subject
	if event.Data == nil || json.Unmarshal(event.Data.Raw, &about) != nil || about.ID == "" {
		return shop.Notice{}, errors.New("the event has no object that can be read")
	}
	return read(about), nil
}

// completed may come before the money does, which a later event then announces.
func completed(s subject) shop.Notice {
	if s.PaymentStatus == string(stripe.CheckoutSessionPaymentStatusPaid) && s.Payment != "" {
		return shop.Notice{Order: s.ID, State: shop.Settled, Payment: s.Payment}
	}
	return shop.Notice{Order: s.ID, State: shop.Pending}
}

func abandoned(s subject) shop.Notice { return shop.Notice{Order: s.ID, State: shop.Failed} }

func refundedSoFar(s subject) shop.Notice {
	return shop.Notice{Payment: s.Payment, Refunded: s.AmountRefunded}
}

func refund(s subject) shop.Notice {
	status := stripe.RefundStatus(s.Status)
	return wentBack(s, status == stripe.RefundStatusFailed || status == stripe.RefundStatusCanceled)
}

func wentBack(s subject, undone bool) shop.Notice {
	return shop.Notice{Payment: s.Payment, Refund: shop.Refund{ID: s.ID, Amount: s.Amount, Undone: undone}}
}
