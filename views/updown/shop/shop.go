// Package shop draws Up and Down's shop and its gifts.
package shop

import (
	"context"
	"fmt"
	"net/url"
	"strings"

	"parlour/models/updown/shop"
	"parlour/models/updown/wardrobe"
	"parlour/views/layout"
	"parlour/views/ui"
	"parlour/views/updown/character"
)

// The shop's pages.
const (
	Address         = "/updown/shop"
	DesignsAddress  = Address + "/designs"
	GiftsAddress    = "/updown/gifts"
	DiamondsAddress = Address + "/diamonds"
	HistoryAddress  = Address + "/history"
	CheckoutAddress = Address + "/checkout"
	OrdersAddress   = Address + "/orders/"
)

// ItemAddress is the preview of a card or a design, where it can be bought.
func ItemAddress(id string) string { return Address + "/items/" + id }

// SignInAddress leads back to a page after signing in.
func SignInAddress(next string) string { return "/account/signin?next=" + url.QueryEscape(next) }

// Counter is what every page of the shop knows about its visitor.
type Counter struct {
	Account bool
	Last    shop.Entry   // of the ledger, and so the balance
	Fresh   []shop.Entry // the lines that the form before this page added
	Owned   shop.Owned
	Look    wardrobe.Look
	Gifts   int // waiting
	Token   string
	Form    ui.Form
}

// receipt adds up the fresh lines of one kind.
func (c Counter) receipt(kind shop.Kind) (diamonds int, items []string, found bool) {
	for _, line := range c.Fresh {
		if line.Kind == kind {
			diamonds, items, found = diamonds+line.Amount, append(items, strings.Fields(line.Item)...), true
		}
	}
	return diamonds, items, found
}

const (
	iconCards   ui.Glyph = "M9 3h11v15H9zM5 7v15h10"
	iconShirt   ui.Glyph = "M8 4L2 8l3 4 2-1v9h10v-9l2 1 3-4-6-4c-1 3-7 3-8 0"
	iconGift    ui.Glyph = "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C5 8 7 0 12 8c5-8 7 0 0 0"
	iconDiamond ui.Glyph = "M7 4h10l5 6-10 11L2 10zM2 10h20"
)

type tab struct {
	address, title string
	icon           ui.Glyph
}

var (
	cardsTab    = tab{Address, "shop.tab.cards", iconCards}
	designsTab  = tab{DesignsAddress, "shop.tab.designs", iconShirt}
	giftsTab    = tab{GiftsAddress, "shop.tab.gifts", iconGift}
	diamondsTab = tab{DiamondsAddress, "shop.tab.diamonds", iconDiamond}
	historyTab  = tab{HistoryAddress, "shop.tab.history", ui.IconClock}

	tabs = []tab{cardsTab, designsTab, giftsTab, diamondsTab, historyTab}
)

func meta(ctx context.Context, title, address string) layout.Meta {
	return layout.Meta{
		Title: title + " · " + ui.T(ctx, "shop.title"), Room: "updown", Address: address,
		Styles: []string{"updown", character.Style, "updown-shop"},
	}
}

func (t tab) meta(ctx context.Context) layout.Meta { return meta(ctx, ui.T(ctx, t.title), t.address) }

// price names the currency by its code, since "$" is many.
func price(ctx context.Context, pack shop.DiamondPack) string {
	amount := ui.Number(ctx, pack.Price)
	if pack.HasCents() {
		amount = ui.T(ctx, "shop.packs.cents", "whole", pack.Price/100, "cents", fmt.Sprintf("%02d", pack.Price%100))
	}
	return amount + "\u00a0" + strings.ToUpper(pack.Currency)
}
