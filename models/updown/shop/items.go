// Package shop holds the rules of Up and Down's Diamonds: what they buy, and how they are come by.
package shop

import (
	"parlour/models/refusal"
	"parlour/models/updown/wardrobe"
)

// The special cards, by their ids as owned items.
const (
	UpOrEven   = "up-or-even"
	DownOrEven = "down-or-even"
	DoubleUp   = "double-up"
	DoubleDown = "double-down"
	Leap       = "leap"
	Pass       = "pass"
)

// ErrNoCard refuses a special card to a player who has none of it left.
var ErrNoCard = refusal.New("shop.no_card")

// An Item is something that Diamonds buy. A card is used up; a design is bought once and kept.
type Item struct {
	ID    string
	Price int
	Kept  bool
}

// Cards is the shelf of special cards. A price is about one and a half Diamonds for each point that a use gains.
var Cards = []Item{
	{ID: UpOrEven, Price: 4},
	{ID: DownOrEven, Price: 4},
	{ID: DoubleUp, Price: 10},
	{ID: DoubleDown, Price: 10},
	{ID: Leap, Price: 13},
	{ID: Pass, Price: 14},
}

// Designs lists what the wardrobe sells for one slot of a character.
func Designs(slot wardrobe.Slot) (designs []Item) {
	for _, item := range slot.Items() {
		if item.Price > 0 {
			designs = append(designs, Item{ID: item.ID, Price: item.Price, Kept: true})
		}
	}
	return designs
}

// ItemOf finds what is on sale under an id, or returns refusal.ErrNotFound.
func ItemOf(id string) (Item, error) {
	shelf := Cards
	if item, ok := wardrobe.Find(id); ok {
		shelf = Designs(item.Slot)
	}
	for _, item := range shelf {
		if item.ID == id {
			return item, nil
		}
	}
	return Item{}, refusal.ErrNotFound
}

// Owned counts a player's cards and designs by id. What they have none of is left out.
type Owned map[string]int
