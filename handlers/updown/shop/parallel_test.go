package shop_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/ids"
	"parlour/models/store/storetest"
	"parlour/models/updown/shop"
)

// atOnce lets all requests go at the same moment, and counts their answers by status.
func atOnce(site *sitetest.Site, requests []*http.Request) map[int]int {
	answers, start := make([]*httptest.ResponseRecorder, len(requests)), make(chan struct{})
	var running sync.WaitGroup
	for i, request := range requests {
		answers[i] = httptest.NewRecorder()
		running.Go(func() {
			<-start
			site.ServeHTTP(answers[i], request)
		})
	}
	close(start)
	running.Wait()
	statuses := map[int]int{}
	for _, answer := range answers {
		statuses[answer.Code]++
	}
	return statuses
}

func (c customer) form(address, field, value string) *http.Request {
	return c.Request(http.MethodPost, address, strings.NewReader(url.Values{field: {value}}.Encode()))
}

// audit checks each line of the ledger against those before it, and returns the sums by kind.
func (c customer) audit() map[shop.Kind]int {
	c.t.Helper()
	lines, err := c.site.Store.Ledger(c.t.Context(), c.id, 0, 1000)
	must(c.t, err)
	slices.Reverse(lines)
	sums, balance := map[shop.Kind]int{}, 0
	for i, line := range lines {
		sums[line.Kind] += line.Amount
		if balance += line.Amount; line.Line != i+1 || line.Balance != balance || line.Kind == shop.Bought && balance < 0 {
			c.t.Errorf("line %d should leave %d: %+v", i+1, balance, line)
		}
	}
	c.expectDiamonds(balance)
	return sums
}

func TestFiftyPurchasesAndClaimsAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db))
		linh := newCustomer(t, site, "Linh", 60)
		// Ten gifts and fifteen Leaps, each sent twice. The Diamonds reach for four to six Leaps.
		var requests []*http.Request
		for i := range 25 {
			address, field, value := items+shop.Leap, "token", ids.New()
			if i%5 < 2 {
				address, field, value = giftsPage, "gift", linh.earn(3, shop.Pass)
			}
			requests = append(requests, linh.form(address, field, value), linh.form(address, field, value))
		}
		statuses := atOnce(site, requests)
		if statuses[http.StatusSeeOther]+statuses[http.StatusUnprocessableEntity] != 50 {
			t.Errorf("the answers were %v", statuses)
		}
		sums := linh.audit()
		owned, err := db.OwnedItems(t.Context(), linh.id)
		must(t, err)
		if leaps := owned[shop.Leap]; sums[shop.Claimed] != 90 || owned[shop.Pass] != 10 || sums[shop.Bought] != -13*leaps || leaps < 4 || leaps > 6 {
			t.Errorf("the ledger has %v for %v", sums, owned)
		}
	})
}

func TestAVoucherHasNoMoreUsesInARush(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db))
		code := issue(site.Admin("Keeper"), "diamonds", "7", "uses", "3")
		var class []customer
		var requests []*http.Request
		for i := range 6 {
			pupil := newCustomer(t, site, fmt.Sprintf("Pupil%c", 'a'+i), 0)
			class, requests = append(class, pupil), append(requests, pupil.form(diamondsPage, "code", code), pupil.form(diamondsPage, "code", code))
		}
		statuses, given := atOnce(site, requests), 0
		for _, pupil := range class {
			given += pupil.audit()[shop.Redeemed]
		}
		if given != 21 || statuses[http.StatusSeeOther] != 3 || statuses[http.StatusUnprocessableEntity] != 9 {
			t.Errorf("%d Diamonds were given, with the answers %v", given, statuses)
		}
	})
}
