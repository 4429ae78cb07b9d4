package cotuong

import (
	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

var names = [...]string{
	board.General: "Tướng", board.Advisor: "Sĩ", board.Elephant: "Tượng", board.Horse: "Mã",
	board.Chariot: "Xe", board.Cannon: "Pháo", board.Soldier: "Tốt",
}

var blackSoldier = board.NewPiece(board.Black, board.Soldier)

// Name returns a piece's Vietnamese name.
func Name(piece board.Piece) string {
	if piece == blackSoldier {
		return "Binh"
	}
	return names[piece.Kind()]
}

// PieceKey names a piece in locales, with its gloss: "Mã (Horse)".
func PieceKey(piece board.Piece) string {
	if piece == blackSoldier {
		return "cotuong.term.black_soldier"
	}
	return "cotuong.term." + piece.Kind().String()
}

// SideKey names a side in locales, with its gloss: "Đỏ (Red)".
func SideKey(side board.Side) string { return "cotuong.term." + side.String() }

func pieceTerm(piece board.Piece) refusal.Term { return refusal.Term(PieceKey(piece)) }
func sideTerm(side board.Side) refusal.Term    { return refusal.Term(SideKey(side)) }
