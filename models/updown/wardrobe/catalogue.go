// Package wardrobe holds Up and Down's characters: the figures, what they wear, and how they enter.
package wardrobe

// Slot is one choice that makes up a character.
type Slot int

// The slots, in the order of a look's code.
const (
	Figure Slot = iota
	Coat        // the colour of fur or skin
	Outfit
	Cloth // the colour of clothes
	Hat
	Face
	Extra
	Entry
	slotCount
)

// Slots lists them all.
var Slots = [slotCount]Slot{Figure, Coat, Outfit, Cloth, Hat, Face, Extra, Entry}

// String names the slot in forms and translation keys.
func (s Slot) String() string {
	return [...]string{"figure", "coat", "outfit", "cloth", "hat", "face", "extra", "entry"}[s]
}

// The prices, in Diamonds.
const (
	free   = 0
	common = 25
	fine   = 100
	grand  = 400
)

// An Item fills a slot. Its ID is also its id among a player's owned items.
type Item struct {
	ID    string
	Price int
	Slot  Slot
}

// NameKey is the translation key of an item's name.
func (i Item) NameKey() string { return "character.item." + i.ID }

type priced struct {
	name  string
	price int
}

func gratis(names ...string) []priced {
	items := make([]priced, len(names))
	for i, name := range names {
		items[i].name = name
	}
	return items
}

// A stored look names items by their places here, so a rack only ever grows at its end.
var racks = [slotCount][]priced{
	Figure: append(gratis("fox", "cat", "dog", "bear", "panda", "rabbit", "owl", "penguin", "frog", "koala", "lion", "tiger",
		"wolf", "raccoon", "mouse", "hamster", "monkey", "octopus", "whale", "unicorn", "curls", "braids", "quiff"),
		priced{"robot", fine}, priced{"alien", fine}, priced{"dragon", grand}),
	Coat: gratis("natural", "cream", "peach", "tan", "brown", "cocoa", "ginger", "gold", "mint", "sky", "lilac", "rose", "grey"),
	Outfit: {{"tee", free}, {"stripes", free}, {"hoodie", free}, {"dungarees", common}, {"jersey", common}, {"sailor", common},
		{"tuxedo", fine}, {"spacesuit", fine}, {"armour", fine}, {"robe", grand}},
	Cloth: gratis("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "white", "black"),
	Hat: {{"none", free}, {"cap", free}, {"beanie", free}, {"flower", free}, {"party", common}, {"beret", common}, {"bow", common},
		{"leaf", common}, {"chef", common}, {"headphones", fine}, {"cowboy", fine}, {"top", fine}, {"pirate", fine},
		{"wizard", grand}, {"crown", grand}},
	Face: {{"none", free}, {"glasses", free}, {"shades", common}, {"moustache", common}, {"patch", common},
		{"monocle", fine}, {"mask", fine}, {"stars", grand}},
	Extra: {{"none", free}, {"scarf", free}, {"bowtie", free}, {"medal", common}, {"balloon", common}, {"cards", fine},
		{"cape", fine}, {"wings", grand}},
	Entry: {{"drop", free}, {"slide", free}, {"hop", common}, {"spin", common}, {"flip", fine}, {"beam", fine}, {"comet", grand}},
}

// Items lists what can fill a slot.
func (s Slot) Items() []Item {
	items := make([]Item, len(racks[s]))
	for place := range items {
		items[place] = s.item(place)
	}
	return items
}

func (s Slot) item(place int) Item {
	return Item{ID: s.String() + "-" + racks[s][place].name, Price: racks[s][place].price, Slot: s}
}

// Catalogue lists every item, free or not.
func Catalogue() []Item {
	var items []Item
	for _, slot := range Slots {
		items = append(items, slot.Items()...)
	}
	return items
}

// Find looks an item up by its id.
func Find(id string) (Item, bool) {
	for _, item := range Catalogue() {
		if item.ID == id {
			return item, true
		}
	}
	return Item{}, false
}
