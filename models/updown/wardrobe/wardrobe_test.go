package wardrobe

import (
	"errors"
	"slices"
	"testing"

	"parlour/models/nickname"
)

func TestTheCatalogueHasEnoughOfEverything(t *testing.T) {
	toWear, seen := 0, map[string]bool{}
	for _, item := range Catalogue() {
		if seen[item.ID] || !slices.Contains([]int{0, 25, 100, 400}, item.Price) {
			t.Errorf("%+v is there twice, or has an odd price", item)
		}
		seen[item.ID] = true
		if slices.Contains([]Slot{Outfit, Hat, Face, Extra}, item.Slot) && item.ID != item.Slot.String()+"-none" {
			toWear++
		}
	}
	if figures := len(Figure.Items()); figures != 26 || toWear != 38 {
		t.Errorf("%d figures and %d things to wear", figures, toWear)
	}
}

func TestAStoredCodeKeepsItsMeaning(t *testing.T) {
	look, ok := Parse("pc99e776")
	var ids []string
	for _, slot := range Slots {
		ids = append(ids, look.Item(slot).ID)
	}
	want := []string{"figure-dragon", "coat-grey", "outfit-robe", "cloth-black", "hat-crown", "face-stars", "extra-wings", "entry-comet"}
	if !ok || !slices.Equal(ids, want) {
		t.Errorf("the last of each rack are %v", ids)
	}
}

func TestEveryNicknameHasItsAnimalForFree(t *testing.T) {
	for _, animal := range nickname.Animals {
		if look := Worn("", animal); look.Item(Figure).ID != "figure-"+animal || look.Lacking(nil) != nil {
			t.Errorf("%s looks like %s", animal, look.Code())
		}
	}
	if got := Default("dragon").Item(Figure).ID; got != "figure-fox" {
		t.Errorf("a name gives %s away", got)
	}
}

func TestChanging(t *testing.T) {
	form := map[string]string{"hat": "hat-crown", "face": "face-shades"}
	choice := func(slot string) string { return form[slot] }
	look, err := Default("owl").Changed(choice)
	lacking := look.Lacking(map[string]int{"face-shades": 1})
	if err != nil || look.Item(Figure).ID != "figure-owl" || len(lacking) != 1 || lacking[0].NameKey() != "character.item.hat-crown" {
		t.Errorf("%s lacks %v: %v", look.Code(), lacking, err)
	}
	for _, id := range []string{"face-mask", "hat-sombrero"} {
		form["hat"] = id
		if kept, err := look.Changed(choice); !errors.Is(err, ErrUnknown) || kept != look {
			t.Errorf("%s as a hat gives %s, %v", id, kept.Code(), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, code := range []string{"", "00000000", "pc99e776", "q0000000", "00000007", "000000000", "0000\x00é0"} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		look, ok := Parse(code)
		if ok != (look.Code() == code) || len(look.Lacking(nil)) > len(Slots) {
			t.Errorf("%q is read as %q, %v", code, look.Code(), ok)
		}
	})
}
