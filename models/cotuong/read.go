package cotuong

import (
	"slices"
	"strings"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

const mostQuoted = 24 // characters of bad input that a refusal repeats

// Read finds the legal move that text means in the present position, as the function Read does.
func (g Game) Read(text string, notation Notation) (board.Move, error) {
	if g.Over() {
		return board.NoMove, ErrOver
	}
	return Read(g.Position(), text, notation)
}

// Read finds the legal move that text means. The notation decides what WXF and Vietnamese
// would read differently. A move that is understood but not allowed is refused with an *Illegal.
func Read(p *board.Position, text string, notation Notation) (board.Move, error) {
	text = strings.TrimSpace(plain(text))
	if text == "" {
		return board.NoMove, refusal.New("cotuong.move_missing")
	}
	family, other := WXF, Vietnamese
	if notation == Vietnamese {
		family, other = other, family
	}
	if _, ok := spell(bare(text), family); !ok && isMove(text) {
		return readIn(p, text, other)
	}
	move, err := readIn(p, text, family)
	if err != nil && AsIllegal(err) == nil {
		if meant, otherErr := readIn(p, text, other); otherErr == nil {
			return move, refusal.New("cotuong.other_notation", "move", quote(text), "meant", Write(p, meant, family))
		}
	}
	return move, err
}

// readIn reads coordinates, or a move of one family.
func readIn(p *board.Position, text string, family Notation) (board.Move, error) {
	move, ok := readICCS(bare(text))
	if !ok {
		spelt, ok := spell(bare(text), family)
		if !ok {
			example := map[Notation]string{WXF: "C2=5", Vietnamese: "P2-5"}[family]
			return board.NoMove, refusal.New("cotuong.move_unreadable", "move", quote(text), "example", example)
		}
		fits := spelt.match(p, p.LegalMoves())
		if len(fits) > 1 {
			return board.NoMove, ambiguous(p, text, fits, family)
		}
		if len(fits) == 0 {
			fits = spelt.match(p, attempts(p))
		}
		if len(fits) == 0 {
			return board.NoMove, refusal.New("cotuong.move_unmatched", "move", quote(text))
		}
		move = fits[0]
	}
	if why := Why(p, move); why != nil {
		return board.NoMove, why
	}
	return move, nil
}

// match returns the one move that fits in the first style that has just one, or else all that fit at last.
func (s spelling) match(p *board.Position, moves []board.Move) (fits []board.Move) {
	moves = slices.DeleteFunc(moves, func(move board.Move) bool { return travel(p.Side(), move) != s.travel })
	named := func(name string) bool { return slices.Contains(s.names, name) }
	for _, names := range s.styles {
		fits = nil
		for _, move := range moves {
			if slices.ContainsFunc(names(standingOf(p, move.From())), named) {
				fits = append(fits, move)
			}
		}
		if len(fits) == 1 {
			break
		}
	}
	return fits
}

// attempts returns every move that the notation could express, legal or not, so that a refusal can say why.
func attempts(p *board.Position) (moves []board.Move) {
	for from := range p.Pieces(p.Side()).All {
		for to := range board.Square(board.Squares) {
			files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
			files, ranks = max(files, -files), max(ranks, -ranks)
			fits := (files == 0) != (ranks == 0)
			switch p.At(from).Kind() {
			case board.Advisor:
				fits = files == 1 && ranks == 1
			case board.Elephant:
				fits = files == 2 && ranks == 2
			case board.Horse:
				fits = files*ranks == 2
			}
			if fits {
				moves = append(moves, board.NewMove(from, to))
			}
		}
	}
	return moves
}

func ambiguous(p *board.Position, text string, fits []board.Move, family Notation) error {
	choices := make([]string, len(fits))
	for i, move := range fits {
		choices[i] = Write(p, move, family)
	}
	return refusal.New("cotuong.move_ambiguous", "move", quote(text), "choices", strings.Join(choices, ", "))
}

func quote(text string) string {
	if runes := []rune(text); len(runes) > mostQuoted {
		return string(runes[:mostQuoted]) + "…"
	}
	return text
}
