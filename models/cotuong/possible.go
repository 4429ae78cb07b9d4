package cotuong

import (
	"errors"
	"slices"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

var mostPieces = [...]int{
	board.General: 1, board.Advisor: 2, board.Elephant: 2, board.Horse: 2,
	board.Chariot: 2, board.Cannon: 2, board.Soldier: 5,
}

// Possible makes a position, or names what no game could have brought about.
func Possible(grid [board.Squares]board.Piece, side board.Side, quiet, number int) (board.Position, error) {
	if err := checkPieces(grid); err != nil {
		return board.Position{}, err
	}
	p, err := board.Setup(grid, side, quiet, number)
	switch {
	case !errors.Is(err, board.ErrExposed):
		return p, err
	case p.Facing():
		return p, refusal.New("cotuong.position_facing", "red", p.General(board.Red), "black", p.General(board.Black))
	}
	attacker := p.Attackers(p.General(side.Other()), side)[0]
	return p, refusal.New("cotuong.position_check",
		"side", sideTerm(side), "piece", pieceTerm(p.At(attacker)), "point", attacker)
}

func checkPieces(grid [board.Squares]board.Piece) error {
	count := map[board.Piece]int{}
	for _, piece := range grid {
		count[piece]++
	}
	for _, side := range sides {
		if count[board.NewPiece(side, board.General)] == 0 {
			return refusal.New("cotuong.position_no_general", "side", sideTerm(side))
		}
	}
	for s := range board.Square(board.Squares) {
		piece := grid[s]
		if piece == board.Empty {
			continue
		}
		side, name := sideTerm(piece.Side()), pieceTerm(piece)
		if most := mostPieces[piece.Kind()]; count[piece] > most {
			return refusal.New("cotuong.position_too_many", "side", side, "piece", name, "found", count[piece], "most", most)
		}
		if !reachable(&grid, s) {
			return refusal.New("cotuong.position_misplaced", "side", side, "piece", name, "point", s)
		}
	}
	return nil
}

// reachable reports whether the piece on a point could have come there.
func reachable(grid *[board.Squares]board.Piece, s board.Square) bool {
	piece := grid[s]
	own := s.SeenBy(piece.Side())
	switch piece.Kind() {
	case board.General:
		return s.InPalace(piece.Side())
	case board.Advisor:
		return slices.Contains([]string{"d0", "f0", "e1", "d2", "f2"}, own.String())
	case board.Elephant:
		return slices.Contains([]string{"c0", "g0", "a2", "e2", "i2", "c4", "g4"}, own.String())
	case board.Soldier:
		// Before the river, each of five files has one soldier, on its first point or the next.
		first := board.SquareAt(own.File(), 3).SeenBy(piece.Side())
		return own.Rank() > 4 || own.File()%2 == 0 && (s == first || own.Rank() == 4 && grid[first] != piece)
	}
	return true
}
