package shop

import (
	"errors"
	"io"
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"parlour/models/refusal"
	"parlour/models/updown/shop"
)

// WebhookPath lies outside the room, so that payments and refunds still count while an admin has closed it.
// The guard against forged forms lets Stripe by, as it does any request that no browser made.
const WebhookPath = "/stripe/webhook"

// webhook answers 200 only once an event is on disk. Stripe sends it again after any other answer.
func (h *Handlers) webhook(c echo.Context) error {
	body, err := io.ReadAll(c.Request().Body) // the router has bounded it
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return echo.ErrStatusRequestEntityTooLarge
	}
	var notice shop.Notice
	if err == nil {
		notice, err = h.Checkout.Read(body, c.Request().Header.Get("Stripe-Signature"))
	}
	if err != nil {
		return c.String(http.StatusBadRequest, err.Error()) // for the owner, who sees it in Stripe's dashboard
	}
	if notice.Order == "" && notice.Payment == "" {
		return c.NoContent(http.StatusOK)
	}
	err = h.Store.Settle(c.Request().Context(), notice)
	if err != nil && !errors.Is(err, refusal.ErrNotFound) {
		return err
	}
	if err != nil && notice.State == shop.Settled {
		slog.Warn("a payment is not for this site, or its account is deleted", "payment", notice.Payment)
	}
	return c.NoContent(http.StatusOK)
}
