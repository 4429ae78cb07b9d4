// Package push says which browsers may be sent notifications, and where.
package push

import (
	"cmp"
	"crypto/ecdh"
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"parlour/models/refusal"
)

// MaxPerPlayer is far more browsers than anybody has.
const MaxPerPlayer = 20

// The reasons for which a subscription is refused.
var (
	ErrService = refusal.New("push.unknown_service")
	ErrTooMany = refusal.New("push.too_many", "most", MaxPerPlayer)
)

// services are those of Chrome, Firefox, Safari and Edge. One that starts with a dot stands for all hosts below it.
var services = []string{"fcm.googleapis.com", ".push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"}

// Subscription is a browser that has asked for notifications.
type Subscription struct {
	Endpoint     string
	PlayerID     string
	P256dh, Auth string // the browser's keys
	Language     string
	Origin       string // the site as this browser reaches it, which a push service is told so that it can find the owner
	Turns, News  bool   // what it has asked for
	CreatedMs    int64
}

// Check refuses an endpoint that is not at a browser's own push service, for the server would call any address that a client names.
func (s Subscription) Check() error {
	address, err := url.Parse(s.Endpoint)
	known := func(service string) bool {
		return address.Host == service || service[0] == '.' && strings.HasSuffix(address.Host, service)
	}
	if err != nil || address.Scheme != "https" || address.User != nil || len(s.Endpoint) > 2048 || !slices.ContainsFunc(services, known) {
		return ErrService
	}
	key, badKey := base64.RawURLEncoding.DecodeString(s.P256dh)
	secret, badSecret := base64.RawURLEncoding.DecodeString(s.Auth)
	if _, err := ecdh.P256().NewPublicKey(key); cmp.Or(err, badKey, badSecret) != nil || len(secret) != 16 {
		return refusal.New("error.unreadable")
	}
	return nil
}
