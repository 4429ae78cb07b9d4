package cotuong

import (
	"slices"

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

// term is a placeholder's value that has a translation. Until it is Worded it prints in Vietnamese.
type term struct{ key, vietnamese string }

func (t term) String() string { return t.vietnamese }

func pieceTerm(piece board.Piece) term { return term{PieceKey(piece), Name(piece)} }
func sideTerm(side board.Side) term    { return term{SideKey(side), [...]string{"Đỏ", "Đen"}[side]} }

// Worded returns a refusal with the pieces, sides and causes among its values put into
// words by text, which is the reader's Language.Text. Nil stays nil.
func Worded(refused *refusal.Error, text func(key string, values ...any) string) *refusal.Error {
	if refused == nil {
		return nil
	}
	worded := *refused
	worded.Values = slices.Clone(refused.Values)
	for i, value := range worded.Values {
		switch value := value.(type) {
		case term:
			worded.Values[i] = text(value.key)
		case *refusal.Error:
			worded.Values[i] = text(value.Key, Worded(value, text).Values...)
		}
	}
	return &worded
}
