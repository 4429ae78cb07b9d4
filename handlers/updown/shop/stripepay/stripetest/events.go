package stripetest

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

// Object is one of Stripe's JSON objects.
type Object = map[string]any

// Event is the body of a webhook's request.
type Event []byte

// NewEvent wraps an object. Its API version is older than stripe-go's, as an endpoint's may be.
func NewEvent(kind string, object Object) Event {
	body, _ := json.Marshal(Object{ // of plain values
		"id": "evt_" + rand.Text(), "object": "event", "api_version": "2024-10-28.acacia",
		"type": kind, "livemode": false, "data": Object{"object": object},
	})
	return body
}

func paymentOf(session string) string { return "pi_" + session }

// Checkout is the event checkout.session.<what>, whose session is "paid" or "unpaid".
func Checkout(session, what, paymentStatus string) Event {
	object := Object{"id": session, "object": "checkout.session", "payment_status": paymentStatus, "payment_intent": paymentOf(session)}
	if what == "expired" {
		object["payment_intent"] = nil
	}
	return NewEvent("checkout.session."+what, object)
}

// Paid is what a payment by card sends.
func Paid(session string) Event { return Checkout(session, "completed", "paid") }

// Refunded is the event charge.refunded, with all that has been refunded so far.
func Refunded(session string, total int) Event {
	return NewEvent("charge.refunded", Object{"id": "ch_" + session, "object": "charge", "payment_intent": paymentOf(session), "amount_refunded": total})
}

// Refund is the event refund.<what>.
func Refund(session, what, id, status string, amount int) Event {
	return NewEvent("refund."+what, Object{"id": id, "object": "refund", "payment_intent": paymentOf(session), "status": status, "amount": amount})
}

// Dispute is the event charge.dispute.<what>.
func Dispute(session, what string, amount int) Event {
	return NewEvent("charge.dispute."+what, Object{"id": "du_" + session, "object": "dispute", "payment_intent": paymentOf(session), "amount": amount})
}

// Signature is the header Stripe-Signature.
func (e Event) Signature(secret string, at time.Time) string {
	mac := hmac.New(sha256.New, []byte(secret))
	_, _ = fmt.Fprintf(mac, "%d.%s", at.Unix(), e)
	return fmt.Sprintf("t=%d,v1=%x", at.Unix(), mac.Sum(nil))
}

// Request is the event as Stripe would send it now to a site.
func (e Event) Request(ctx context.Context, origin string) *http.Request {
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, origin+"/stripe/webhook", bytes.NewReader(e)) // to a test's own server
	request.Header.Set("Content-Type", "application/json; charset=utf-8")
	request.Header.Set("Stripe-Signature", e.Signature(Secret, time.Now()))
	return request
}
