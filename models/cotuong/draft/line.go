package draft

import (
	"strings"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/puzzle"
	"parlour/models/refusal"
	"parlour/models/typed"
)

// Moves reads the maker's line, in any notation.
func (d *Draft) Moves() ([]board.Move, error) {
	if typed.Tidy(d.Line) == "" {
		return nil, nil
	}
	if err := within(d.Line); err != nil {
		return nil, err
	}
	game, err := cotuong.Paste(`[FEN "` + d.Board.FEN() + `"][Format "` + string(d.Notation) + "\"]\n" + d.Line)
	if err != nil {
		return nil, err
	}
	if len(game.Plies) == 0 {
		return nil, refusal.New("editor.line.unreadable")
	}
	return movesOf(game), nil
}

// Shown is the board to draw, with the moves that led there: while recording, those of the line.
func (d *Draft) Shown() (board.Position, []board.Move) {
	p, fault := d.Position()
	if !d.Recording || fault != nil {
		return d.Board, nil
	}
	line, _ := d.Moves()
	for _, move := range line {
		p.Make(move)
	}
	return p, line
}

// play takes a tap while recording: it lifts a piece of the side to move, or moves the lifted one.
func (d *Draft) play(at board.Square) error {
	if _, err := d.Position(); err != nil {
		return err
	}
	if _, err := d.Moves(); err != nil {
		return err // what was typed is not to be overwritten
	}
	p, line := d.Shown()
	if piece := p.At(at); piece != board.Empty && piece.Side() == p.Side() {
		d.Lifted = at
		return nil
	}
	if d.Lifted == board.Nowhere {
		return nil
	}
	move := board.NewMove(d.Lifted, at)
	if why := cotuong.Why(&p, move); why != nil {
		return why
	}
	if len(line) >= puzzle.LongestLine {
		return refusal.New("editor.line.long", "most", puzzle.LongestLine)
	}
	d.Lifted = board.Nowhere
	d.write(append(line, move))
	return nil
}

func (d *Draft) write(line []board.Move) {
	d.Line = ""
	if p, fault := d.Position(); fault == nil {
		d.Line = Written(p, line, d.Notation)
	}
}

// Written spells a line as far as it is legal.
func Written(p board.Position, line []board.Move, notation cotuong.Notation) string {
	var words []string
	for _, move := range line {
		if cotuong.Why(&p, move) != nil {
			break
		}
		words = append(words, cotuong.Write(&p, move, notation))
		p.Make(move)
	}
	return strings.Join(words, ", ")
}

func movesOf(game cotuong.Game) []board.Move {
	moves := make([]board.Move, len(game.Plies))
	for i, ply := range game.Plies {
		moves[i] = ply.Move
	}
	return moves
}
