package decathlon

import (
	"parlour/models/dice"
	"parlour/models/dice/decathlon"
	"parlour/views/ui"
)

// harmful marks a six that counts against a runner, and a 1 that spoils a throw.
var harmful = dice.Colours{Body: 0xFFD9D0, Edge: 0xB4553F, Ink: 0xA5281B}

const (
	head   = "a1.1 1.1 0 1 0 .01 0"
	runner = "M16 2.6" + head + "M14.5 8l-3 6 4 2.5-1 5M11.5 14l-2.5 3.5H4.5M8 10.5L10 7.5l4.5.5 2 3.5h3.5"
)

var pictograms = map[string]ui.Glyph{
	"100m":       runner + "M1 7h4M1 12h3",
	"long_jump":  "M11 2.6" + head + "M10 8l-1 6 6-2 5 2.5M9 14l5 1.5 4 2M4 5l6 3 7-1M2 22h4M13 22h9",
	"shot_put":   "M10 4.6" + head + "M21 1.5" + head + "M10.5 10l-.5 5-4 7M10 15l5 2v5M5 12l5.5-2 7-4",
	"high_jump":  "M3.5 7.5" + head + "M7 7.5q4-4 8-1.5l3.5-1 3 4.5M8 6.5L6.5 2.5M3 14h18M5 14v8M19 14v8",
	"400m":       "M8 5h8a7 7 0 0 1 0 14H8A7 7 0 0 1 8 5M8 9.5h8a2.5 2.5 0 0 1 0 5H8a2.5 2.5 0 0 1 0-5M12 14.5V19",
	"hurdles":    "M14.5 1.6" + head + "M13 6.5l-3 5h11M10 11.5L6.5 13.5 3 11.5M7 6l6 .5 6 1M8 17h11M10 17v5M17 17v5",
	"discus":     "M13 2.6" + head + "M12 8l-1 6-4 3-1 5M11 14l5 3v5M5.5 9.5L12 8l8-2M1 12.5l4.5-.5",
	"pole_vault": "M3 22Q4 8 13 3M17 4.6" + head + "M10 5l4.5 4.5-1 5-4 1M13.5 14.5l-1 5M17 14h6M21.5 14v8",
	"javelin":    "M3 6.5L22 1.5M13.5 6.4" + head + "M12 11.5l-1 4.5-5 5.5M11 16l5 1.5 2 4.5M7 5.5l1 5 4 1 6 .5",
	"1500m":      "M12 6a8 8 0 1 0 .01 0M12 14l3.5-3.5M9.5 2h5M12 2v4M19 5.5L20.5 7",
}

func pictogram(event int) ui.Glyph { return pictograms[decathlon.Events[event].Name] }
