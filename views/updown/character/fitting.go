package character

import (
	"context"

	"parlour/models/refusal"
	"parlour/models/updown/wardrobe"
	"parlour/views/layout"
	"parlour/views/ui"
)

// Fitting is a visit to the dressing room.
type Fitting struct {
	Worn    wardrobe.Look // as it is stored
	Look    wardrobe.Look // as it is being tried on
	Owned   map[string]int
	Rack    wardrobe.Slot // the one that is open
	Saved   bool
	Refusal *refusal.Error
}

// Lacking lists what is being tried on and has not been bought.
func (f Fitting) Lacking() []wardrobe.Item { return f.Look.Lacking(f.Owned) }

// racks are the tabs. The two colours hang on the racks of what they colour.
var racks = []wardrobe.Slot{wardrobe.Figure, wardrobe.Outfit, wardrobe.Hat, wardrobe.Face, wardrobe.Extra, wardrobe.Entry}

var colours = map[wardrobe.Slot]wardrobe.Slot{wardrobe.Figure: wardrobe.Coat, wardrobe.Outfit: wardrobe.Cloth}

var rackIcons = map[wardrobe.Slot]ui.Glyph{
	wardrobe.Figure: "M12 3a9 9 0 1 0 .01 0M9 10v.5M15 10v.5M8 14.5q4 4 8 0",
	wardrobe.Outfit: "M8 4L2 8l3 4 2-1v9h10v-9l2 1 3-4-6-4q-4 4-8 0z",
	wardrobe.Hat:    "M2 19h20M7 19L6 5h12l-1 14M7 14h10",
	wardrobe.Face:   "M6 9a4 4 0 1 0 .01 0M18 9a4 4 0 1 0 .01 0M10 12h4",
	wardrobe.Extra:  "M12 12L3 7v10zM12 12l9-5v10z",
	wardrobe.Entry:  "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
}

// RackAsked is the rack that a request names, or else that of the first item that it puts on.
func RackAsked(field func(name string) string) wardrobe.Slot {
	for _, rack := range racks {
		if asked := field("rack"); asked == rack.String() || asked == "" && field(rack.String()) != "" {
			return rack
		}
	}
	return wardrobe.Figure
}

func slotName(ctx context.Context, slot wardrobe.Slot) string {
	return ui.T(ctx, "character.slot."+slot.String())
}

func meta(ctx context.Context) layout.Meta {
	return layout.Meta{
		Title: ui.T(ctx, "character.title"), Room: "updown", Address: Address,
		Styles: []string{"updown", Style, "updown-dressing"}, Scripts: []string{"updown-dressing"},
	}
}
