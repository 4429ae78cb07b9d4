package cotuong

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"parlour/models/cotuong/board"
)

// Heading is what a record says besides its moves. Any of it may be left empty.
type Heading struct {
	Red, Black string
	Date       time.Time
}

var (
	formats    = map[Notation]string{WXF: "WXF", Vietnamese: "Vietnamese", ICCS: "ICCS"}
	scores     = map[Result]string{RedWins: "1-0", BlackWins: "0-1", Draw: "1/2-1/2", Void: "*", "": "*"}
	tagEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")
)

// PGN writes the game as a record that Paste reads back.
func (g Game) PGN(notation Notation, heading Heading) string {
	var out strings.Builder
	tag := func(name, value string) { fmt.Fprintf(&out, "[%s \"%s\"]\n", name, tagEscapes.Replace(plain(value))) }
	score, date := scores[g.Outcome().Result], "????.??.??"
	if !heading.Date.IsZero() {
		date = heading.Date.Format("2006.01.02")
	}
	tag("Game", "Chinese Chess")
	tag("Date", date)
	tag("Red", cmp.Or(heading.Red, "?"))
	tag("Black", cmp.Or(heading.Black, "?"))
	tag("Result", score)
	if fen := g.Start.FEN(); fen != board.StartFEN {
		tag("FEN", fen)
	}
	tag("Format", cmp.Or(formats[notation], formats[WXF]))
	for i, text := range g.Written(notation) {
		if notation == ICCS { // as PGN spells it
			text = strings.ToUpper(text[:2] + "-" + text[2:])
		}
		if ply := g.Plies[i]; ply.Side == board.Red {
			fmt.Fprintf(&out, "\n%d.", ply.Number)
		} else if i == 0 {
			fmt.Fprintf(&out, "\n%d...", ply.Number)
		}
		out.WriteString(" " + text)
	}
	return out.String() + "\n" + score + "\n"
}
