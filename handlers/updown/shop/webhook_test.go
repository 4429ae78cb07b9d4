package shop_test

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/handlers/updown/shop/stripepay/stripetest"
	"parlour/models/store/storetest"
	"parlour/models/updown/shop"
)

type events = []stripetest.Event

// A story is what may befall 100 Diamonds that cost 200 cents.
var stories = map[string]struct {
	events   func(id string) events
	diamonds int
	state    shop.OrderState
}{
	"card":               {func(id string) events { return events{stripetest.Paid(id), stripetest.Paid(id)} }, 100, shop.Settled},
	"expired":            {func(id string) events { return events{stripetest.Checkout(id, "expired", "unpaid")} }, 0, shop.Failed},
	"transfer under way": {func(id string) events { return events{stripetest.Checkout(id, "completed", "unpaid")} }, 0, shop.Pending},
	"transfer arrives": {func(id string) events {
		return events{stripetest.Checkout(id, "completed", "unpaid"), stripetest.Checkout(id, "async_payment_succeeded", "paid")}
	}, 100, shop.Settled},
	"transfer fails": {func(id string) events {
		return events{stripetest.Checkout(id, "completed", "unpaid"), stripetest.Checkout(id, "async_payment_failed", "unpaid")}
	}, 0, shop.Failed},
	"full refund": {func(id string) events {
		return events{stripetest.Paid(id), stripetest.Refund(id, "created", "re_1", "succeeded", 200), stripetest.Refunded(id, 200)}
	}, 0, shop.Settled},
	"two partial refunds": {func(id string) events {
		return events{
			stripetest.Paid(id), stripetest.Refund(id, "created", "re_1", "succeeded", 51), stripetest.Refunded(id, 51),
			stripetest.Refund(id, "created", "re_2", "succeeded", 50), stripetest.Refunded(id, 101),
		}
	}, 49, shop.Settled},
	"totals alone": {func(id string) events {
		return events{stripetest.Paid(id), stripetest.Refunded(id, 20), stripetest.Refunded(id, 60)}
	}, 70, shop.Settled},
	"a refund fails and a smaller one follows": {func(id string) events {
		return events{
			stripetest.Paid(id), stripetest.Refund(id, "created", "re_1", "pending", 200), stripetest.Refunded(id, 200),
			stripetest.Refund(id, "failed", "re_1", "failed", 200), stripetest.Refund(id, "created", "re_2", "succeeded", 50), stripetest.Refunded(id, 50),
		}
	}, 75, shop.Settled},
	"a refund is cancelled": {func(id string) events {
		return events{stripetest.Paid(id), stripetest.Refund(id, "created", "re_1", "requires_action", 200), stripetest.Refund(id, "updated", "re_1", "canceled", 200)}
	}, 100, shop.Settled},
	"dispute lost": {func(id string) events {
		return events{stripetest.Paid(id), stripetest.Dispute(id, "funds_withdrawn", 204)}
	}, 0, shop.Settled},
	"dispute won": {func(id string) events {
		return events{stripetest.Paid(id), stripetest.Dispute(id, "funds_withdrawn", 200), stripetest.Dispute(id, "funds_reinstated", 200)}
	}, 100, shop.Settled},
}

func TestEventsCountTheSameInAnyOrder(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db), selling(t, stripetest.Start(t), stripetest.Key))
		linh, total, dice := newCustomer(t, site, "Linh", 0), 0, rand.New(rand.NewPCG(1, 2))
		deliveries := map[string]func(events){
			"in order":  func(all events) { deliver(t, site, all...) },
			"backwards": func(all events) { slices.Reverse(all); deliver(t, site, all...) },
			"twice, shuffled and at once": func(all events) {
				var requests []*http.Request
				for _, i := range dice.Perm(2 * len(all)) {
					requests = append(requests, all[i/2].Request(t.Context(), "http://example.com"))
				}
				if statuses := atOnce(site, requests); statuses[http.StatusOK] != len(requests) {
					t.Errorf("the answers were %v", statuses)
				}
			},
		}
		for name, story := range stories {
			for how, send := range deliveries {
				id := linh.order()
				site.Advance(time.Hour)
				send(story.events(id))
				order, err := db.Order(t.Context(), linh.id, id)
				must(t, err)
				balance, err := db.Diamonds(t.Context(), linh.id)
				must(t, err)
				if balance-total != story.diamonds || order.State != story.state {
					t.Errorf("%s, %s: %d Diamonds and %s; want %d and %s", name, how, balance-total, order.State, story.diamonds, story.state)
				}
				total = balance
			}
		}
		linh.audit()
		linh.Get(historyPage).OK()
	})
}

func TestARefundOfSpentDiamondsLeavesADebt(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db), selling(t, stripetest.Start(t), stripetest.Key))
		linh := newCustomer(t, site, "Linh", 0)
		id := linh.order()
		deliver(t, site, stripetest.Paid(id))
		linh.Post(items + "leap").OK()
		deliver(t, site, stripetest.Refunded(id, 200))
		if page := linh.Post(items + "leap").Refused("shop.too_dear"); page.Data("diamonds") != "-13" || !page.Has("[data-debt]") || page.Data("owned") != "1" {
			t.Errorf("got %s", page.Text("main"))
		}
		linh.Post(giftsPage, "gift", linh.earn(5)).OK()
		linh.expectDiamonds(-8)

		late := linh.order()
		must(t, db.DeletePlayer(t.Context(), linh.id, site.Now()))
		deliver(t, site, stripetest.Paid(late), stripetest.Paid(id), stripetest.Refund(id, "failed", "re_1", "failed", 200))
		if lines, err := db.Ledger(t.Context(), linh.id, 0, 10); len(lines) > 0 || err != nil {
			t.Errorf("a deleted account has %v, %v", lines, err)
		}
	})
}

func TestAPaymentCountsAfterARestartInAClosedRoom(t *testing.T) {
	site := sitetest.New(t, selling(t, stripetest.Start(t), stripetest.Key))
	linh, admin := newCustomer(t, site, "Linh", 0), site.Admin("Keeper")
	id := linh.order()
	for _, name := range []string{"shop", "updown"} {
		admin.Post("/admin/switches/"+name, "on", "false").OK()
	}
	site.Advance(72 * time.Hour)
	site.Restart()
	deliver(t, site, stripetest.Paid(id))
	if got, err := site.Store.Diamonds(t.Context(), linh.id); got != 100 {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestOtherEventsCreditNothing(t *testing.T) {
	site := sitetest.New(t, selling(t, stripetest.Start(t), stripetest.Key))
	linh := newCustomer(t, site, "Linh", 0)
	paid, now := stripetest.Paid(linh.order()), time.Now()
	for name, signature := range map[string]string{
		"none": "", "another secret's": paid.Signature("whsec_other", now), "an old one": paid.Signature(stripetest.Secret, now.Add(-6*time.Minute)),
		"another event's": stripetest.Paid("cs_other").Signature(stripetest.Secret, now),
	} {
		request := paid.Request(t.Context(), "http://example.com")
		request.Header.Set("Stripe-Signature", signature)
		if got := site.Browser().Do(request).Status; got != http.StatusBadRequest {
			t.Errorf("with %s for a signature the answer is %d", name, got)
		}
	}
	padded := stripetest.Event(bytes.Replace(paid, []byte("{"), []byte("{"+strings.Repeat(" ", 64<<10)), 1))
	for _, length := range []int64{int64(len(padded)), -1} {
		request := padded.Request(t.Context(), "http://example.com")
		request.ContentLength = length
		site.Browser().Do(request).Expect(http.StatusRequestEntityTooLarge)
	}
	deliver(t, site, stripetest.Paid("cs_of_another_site"), stripetest.Refunded("cs_of_another_site", 5), stripetest.NewEvent("customer.created", stripetest.Object{"id": "cus_1"}))
	linh.expectDiamonds(0)
}
