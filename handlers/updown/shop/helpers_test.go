package shop_test

import (
	"net/url"
	"strconv"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/ids"
	"parlour/models/store/storetest"
	"parlour/models/updown/shop"
)

const (
	shopPage     = "/updown/shop"
	giftsPage    = "/updown/gifts"
	diamondsPage = "/updown/shop/diamonds"
	historyPage  = "/updown/shop/history"
	items        = "/updown/shop/items/"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func on(db *storetest.Store) func(*handlers.Config) { return func(c *handlers.Config) { c.DB = db.DB } }

type customer struct {
	*sitetest.Browser
	t    *testing.T
	site *sitetest.Site
	id   string
}

func newCustomer(t *testing.T, site *sitetest.Site, name string, diamonds int) customer {
	t.Helper()
	c := customer{Browser: site.SignedUp(name).For(t), t: t, site: site}
	account, err := site.Store.AccountNamed(t.Context(), name)
	must(t, err)
	c.id = account.Player
	if diamonds > 0 {
		c.Post(giftsPage, "gift", c.earn(diamonds)).OK()
	}
	return c
}

func gift(diamonds int, items ...string) shop.Gift {
	return shop.Gift{Reason: "streak/" + ids.New(), Title: "shop.diamonds", Figure: diamonds, Diamonds: diamonds, Items: items}
}

// earn returns the reason of a new gift.
func (c customer) earn(diamonds int, items ...string) string {
	c.t.Helper()
	earned := gift(diamonds, items...)
	must(c.t, c.site.Store.GrantGift(c.t.Context(), c.id, earned))
	return earned.Reason
}

func (c customer) expectDiamonds(want int) {
	c.t.Helper()
	if got := c.Get(shopPage).OK().Data("diamonds"); got != strconv.Itoa(want) {
		c.t.Errorf("the balance is %s Diamonds, want %d", got, want)
	}
}

// hidden is what a form would send by itself.
func hidden(page *sitetest.Page, form string) url.Values {
	fields := url.Values{}
	page.Find(form + " input[type=hidden]").Each(func(_ int, input *goquery.Selection) {
		fields.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	})
	return fields
}
