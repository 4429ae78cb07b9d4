package wardrobe

import (
	"slices"
	"strings"

	"parlour/models/refusal"
)

const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// The reasons for which a look is refused.
var (
	ErrUnknown  = refusal.New("character.unknown")
	ErrNotOwned = refusal.New("character.not_owned")
)

// A Look is a whole character: for each slot, a place on its rack. The zero value is a fox.
type Look struct{ places [slotCount]uint8 }

// Default is the look of a player who has chosen none: the animal of their nickname, in a free outfit.
func Default(animal string) Look {
	figure := max(0, slices.IndexFunc(racks[Figure], func(p priced) bool { return p.name == animal && p.price == free }))
	var look Look
	look.places[Figure], look.places[Outfit], look.places[Cloth] = uint8(figure), uint8(figure%3), uint8((figure*3+4)%8) //nolint:gosec // below 36
	return look
}

// Parse reads a Code.
func Parse(code string) (look Look, ok bool) {
	if len(code) != len(look.places) {
		return Look{}, false
	}
	for slot := range look.places {
		place := strings.IndexByte(digits[:len(racks[slot])], code[slot])
		if place < 0 {
			return Look{}, false
		}
		look.places[slot] = uint8(place) //nolint:gosec // below 36
	}
	return look, true
}

// Worn is the look with this code, or else the animal's default.
func Worn(code, animal string) Look {
	if look, ok := Parse(code); ok {
		return look
	}
	return Default(animal)
}

// Code writes a look with one digit or letter for each slot, as it is stored and as its picture is named.
func (l Look) Code() string {
	var code [slotCount]byte
	for slot, place := range l.places {
		code[slot] = digits[place]
	}
	return string(code[:])
}

// Item is what fills a slot.
func (l Look) Item(slot Slot) Item { return slot.item(int(l.places[slot])) }

// With puts an item of the catalogue on.
func (l Look) With(item Item) Look {
	l.places[item.Slot] = uint8(slices.Index(item.Slot.Items(), item)) //nolint:gosec // below 36
	return l
}

// Changed puts on the item that choice names for each slot. A slot for which it gives "" stays as it is.
func (l Look) Changed(choice func(slot string) string) (Look, error) {
	var err error
	for _, slot := range Slots {
		id := choice(slot.String())
		if item, ok := Find(id); ok && item.Slot == slot {
			l = l.With(item)
		} else if id != "" {
			err = ErrUnknown
		}
	}
	return l, err
}

// Lacking lists what would have to be bought before this look is worn.
func (l Look) Lacking(owned map[string]int) []Item {
	var lacking []Item
	for _, slot := range Slots {
		if item := l.Item(slot); item.Price > free && owned[item.ID] == 0 {
			lacking = append(lacking, item)
		}
	}
	return lacking
}
