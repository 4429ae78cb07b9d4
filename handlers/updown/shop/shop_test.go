package shop_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/handlers/sitetest"
	"parlour/models/ids"
	"parlour/models/store/storetest"
	"parlour/models/updown/shop"
)

func TestEveryCardCostsItsPrice(t *testing.T) {
	linh, left := newCustomer(t, sitetest.New(t), "Linh", 55), 55
	for card, price := range map[string]int{"up-or-even": 4, "down-or-even": 4, "double-up": 10, "double-down": 10, "leap": 13, "pass": 14} {
		form := hidden(linh.Get(items+card).OK(), "#buy")
		left -= price
		for range 2 { // a double tap
			page := linh.PostForm(items+card, form).OK()
			if !page.Has("[data-bought]") || page.Has("#buy") || page.Data("owned") != "1" || page.Data("diamonds") != strconv.Itoa(left) {
				t.Errorf("%s: %s", card, page.Text("main"))
			}
		}
	}
	if owned := linh.Get(shopPage).All("data-owned"); !slices.Equal(owned, slices.Repeat([]string{"1"}, 6)) {
		t.Errorf("the shelf says %v", owned)
	}
}

func TestNothingIsSoldOnCredit(t *testing.T) {
	linh := newCustomer(t, sitetest.New(t), "Linh", 11)
	for range 2 {
		linh.Post(items + "up-or-even").OK()
	}
	page := linh.Post(items + "up-or-even").Refused("shop.too_dear")
	if page.Text("[data-refusal]") != "You need 1 more Diamond for that." || page.Has("#buy") || page.Data("owned") != "2" {
		t.Errorf("got %s", page.Text("main"))
	}
	linh.Post(items + "joker").Expect(http.StatusNotFound)
	linh.Get(items + "joker").Expect(http.StatusNotFound)
	linh.Post(items+"leap", "token", "\x00").Expect(http.StatusBadRequest)
	linh.With("Sec-Fetch-Site", "cross-site").Post(items + "leap").Expect(http.StatusForbidden)
	linh.expectDiamonds(3)
}

func TestAGiftIsClaimedOnceAndOnlyByItsPlayer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db))
		linh, other := newCustomer(t, site, "Linh", 0), newCustomer(t, site, "Other", 0)
		small := gift(3)
		for range 2 {
			must(t, db.GrantGift(t.Context(), linh.id, small))
		}
		linh.earn(5, shop.UpOrEven, shop.DownOrEven)
		page := linh.Get(giftsPage)
		if len(page.All("data-gift")) != 2 || page.Data("gifts") != "2" || page.Data("diamonds") != "0" {
			t.Fatalf("got %s", page.Text("main"))
		}
		other.Post(giftsPage, "gift", small.Reason, "gift", "\x00").OK()
		other.expectDiamonds(0)
		for range 2 {
			after := linh.PostForm(giftsPage, hidden(page, "#claim-all")).OK()
			if after.Data("received") != "8" || after.Data("diamonds") != "8" || after.Has("[data-gift]") {
				t.Errorf("got %s", after.Text("main"))
			}
		}
		must(t, db.GrantGift(t.Context(), linh.id, small))
		if linh.Get(giftsPage).Has("[data-gift]") || linh.Get(items+shop.DownOrEven).Data("owned") != "1" {
			t.Error("a claimed gift came back, or its card did not come")
		}
	})
}

func TestGiftsAndHistoryComeFiftyAtATime(t *testing.T) {
	linh := newCustomer(t, sitetest.New(t), "Linh", 0)
	var all []string
	for range 51 {
		all = append(all, linh.earn(1))
	}
	linh.PostForm(giftsPage, url.Values{"gift": all}).Refused("shop.gifts.choose")
	page := linh.Post(giftsPage).Refused("shop.gifts.choose")
	page = linh.PostForm(giftsPage, hidden(page, "#claim-all")).OK()
	linh.PostForm(giftsPage, hidden(page, "[data-gift]")).OK()
	linh.Post(items + "leap").OK()

	newest := linh.Get(historyPage).OK()
	oldest := linh.Get(newest.Attr("[rel=next]", "href")).OK()
	if amounts := newest.All("data-amount"); len(amounts) != 50 || amounts[0] != "-13" || len(oldest.All("data-amount")) != 2 || oldest.Has("[rel=next]") {
		t.Errorf("the history is %v and then %v", amounts, oldest.All("data-amount"))
	}
}

// guestWithGift learns the guest's id from their own data.
func guestWithGift(t *testing.T, site *sitetest.Site) (*sitetest.Browser, string) {
	t.Helper()
	guest, earned := site.Browser(), gift(3)
	guest.Post("/jass").OK()
	var export struct {
		Data struct{ Players []struct{ ID string } }
	}
	must(t, json.Unmarshal([]byte(guest.Get("/account/export").Body), &export))
	must(t, site.Store.GrantGift(t.Context(), export.Data.Players[0].ID, earned))
	return guest, earned.Reason
}

func TestAGuestsGiftsComeAlongAtSignUpButNotAtSignIn(t *testing.T) {
	site := sitetest.New(t)
	guest, reason := guestWithGift(t, site)
	if page := guest.Get(giftsPage).OK(); page.Data("gift") != reason || page.Has("main form") {
		t.Errorf("got %s", page.Text("main"))
	}
	guest.Post(giftsPage, "gift", reason).Refused("shop.needs_account")
	guest.SignUp("Linh")
	if got := guest.Post(giftsPage, "gift", reason).Data("diamonds"); got != "3" {
		t.Errorf("after signing up there are %s Diamonds", got)
	}

	guest, reason = guestWithGift(t, site)
	guest.SignIn("Linh").OK()
	if page := guest.Post(giftsPage, "gift", reason).OK(); page.Has("[data-gift]") || page.Data("diamonds") != "3" {
		t.Errorf("after signing in: %s", page.Text("main"))
	}
}

var everyPage = []string{shopPage, shopPage + "/designs", items + "leap", items + "hat-crown", giftsPage, diamondsPage, historyPage}

func TestAVisitorLooksAroundAndIsInvited(t *testing.T) {
	visitor := sitetest.New(t).Browser()
	for _, address := range everyPage {
		if page := visitor.Get(address).OK(); !page.Has(`main a[href="/account/signup"]`) || page.Has("main form") {
			t.Errorf("%s: %s", address, page.Text("main"))
		}
	}
	for _, address := range []string{items + "leap", diamondsPage} {
		if !visitor.Post(address).Refused("shop.needs_account").Has(`main a[href="/account/signup"]`) {
			t.Errorf("%s shows no way to sign up", address)
		}
	}
}

func TestAnAdminClosesTheShopButNotTheRoom(t *testing.T) {
	site := sitetest.New(t)
	linh := newCustomer(t, site, "Linh", 20)
	site.Admin("Keeper").Post("/admin/switches/shop", "on", "false").OK()
	for _, address := range everyPage {
		linh.Get(address).Expect(http.StatusForbidden)
	}
	linh.Post(items + "leap").Expect(http.StatusForbidden)
	linh.Get("/updown").OK()
}

func TestWithoutKeysNothingPretendsToBeAPayment(t *testing.T) {
	linh := newCustomer(t, sitetest.New(t), "Linh", 0)
	if page := linh.Get(diamondsPage).OK(); page.Has("#packs") || !page.Has("#voucher") {
		t.Errorf("got %s", page.Text("main"))
	}
	linh.Post("/updown/shop/checkout", "pack", "100").Expect(http.StatusNotFound)
	linh.Post("/stripe/webhook").Expect(http.StatusNotFound)
}

func TestAPreviewShowsWhatACardSurvives(t *testing.T) {
	visitor := sitetest.New(t).Browser()
	for card, want := range map[string]string{"leap": "2 3 4 5 J Q K A", "down-or-even": "2 3 4 5 6 7 8", "double-up": "9 10 J Q K A"} {
		if got := visitor.Get(items + card).All("data-safe"); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s on an 8 survives %v", card, got)
		}
	}
}

func TestADesignIsBoughtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, on(db))
		linh := newCustomer(t, site, "Linh", 900)
		if shelf := linh.Get(shopPage + "/designs").OK().All("data-ware"); len(shelf) != 37 {
			t.Errorf("on sale are %v", shelf)
		}
		var tabs []*http.Request
		for range 4 {
			tabs = append(tabs, linh.form(items+"hat-crown", "token", ids.New()))
		}
		if statuses := atOnce(site, tabs); statuses[http.StatusSeeOther] != 1 {
			t.Errorf("the answers were %v", statuses)
		}
		if page := linh.Post(items + "hat-crown").Refused("shop.owned_already"); page.Has("#buy") || page.Data("owned") != "1" {
			t.Errorf("got %s", page.Text("main"))
		}
		linh.Post(items + "hat-cap").Expect(http.StatusNotFound) // it is free
		linh.expectDiamonds(500)
		if got := linh.Get(historyPage).Text(`[data-amount="-400"]`); !strings.Contains(got, "Crown") {
			t.Errorf("the history says %s", got)
		}
	})
}

func TestADesignIsShownOnOnesOwnCharacterAndCanBeWorn(t *testing.T) {
	linh := newCustomer(t, sitetest.New(t), "Linh", 25)
	const room = "/updown/character"
	linh.Post(room, "figure", "figure-curls", "face", "face-glasses").OK()
	preview := linh.Get(items+"hat-party").Attr(".shop-picture img", "src")
	fitting := linh.Post(items+"hat-party").OK().Attr(".shop-preview .primary", "href")
	if !linh.Get(fitting).OK().Has(`[value="hat-party"][checked]`) {
		t.Errorf("%s does not have the hat on", fitting)
	}
	linh.Post(room, "hat", "hat-party").OK()
	code, err := linh.site.Store.Look(t.Context(), linh.id)
	if !strings.HasSuffix(preview, "/"+code+".svg") {
		t.Errorf("the preview was %s, and the character is %s (%v)", preview, code, err)
	}
}
