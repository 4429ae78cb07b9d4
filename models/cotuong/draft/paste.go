package draft

import (
	"strings"
	"unicode/utf8"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/puzzle"
	"parlour/models/refusal"
)

// LongestPaste has room for the longest link.
const LongestPaste = 3000

// Paste takes a FEN, a record or a puzzle's link with its note. Of a record it takes the last
// position, but a set position with a few moves is a puzzle and its line. A refusal changes nothing.
func (d *Draft) Paste(text string) error {
	if err := within(text); err != nil {
		return err
	}
	if _, link, ok := strings.Cut(text, "/cotuong/p/"); ok {
		return d.open(link)
	}
	game, err := cotuong.PasteSketch(text)
	if err != nil {
		return err
	}
	p, start := game.Start, board.Start()
	posed := len(game.Plies) <= puzzle.LongestLine && p.Grid() != start.Grid()
	if !posed && len(game.Plies) > 0 {
		p = *game.Position()
	}
	d.set(p.Grid(), p.Side())
	if posed && len(game.Plies) > 0 {
		d.write(movesOf(game))
	}
	return nil
}

func (d *Draft) open(link string) error {
	link, _, _ = strings.Cut(link, "?")
	p, err := puzzle.Decode(link)
	if err != nil {
		return err
	}
	note, err := puzzle.DecodeNote(link)
	if err != nil {
		return err
	}
	d.set(p.Grid(), p.Side())
	if note.Worded() || len(note.Line) > 0 {
		d.Title, d.Instructions = note.Title, note.Instructions
		d.write(note.Line)
	}
	return nil
}

func within(text string) error {
	if n := utf8.RuneCountInString(text); n > LongestPaste {
		return refusal.New("editor.too_long", "most", LongestPaste, "length", n)
	}
	return nil
}
