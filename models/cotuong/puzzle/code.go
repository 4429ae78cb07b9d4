package puzzle

import (
	"encoding/base64"
	"strings"
	"unicode"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

// LongestCode is several times what the fullest board needs.
const LongestCode = 600

// Why a code is refused, other than for its position.
var (
	ErrDamaged = refusal.New("puzzle.link.damaged")
	ErrCut     = refusal.New("puzzle.link.cut")
	ErrLong    = refusal.New("puzzle.link.long", "most", LongestCode)
)

// Code is a position's FEN in unpadded URL-safe Base64.
func Code(p *board.Position) string { return base64.RawURLEncoding.EncodeToString([]byte(p.FEN())) }

// Key is the code that a position has whatever its counters are.
func Key(p *board.Position) string { return Code(bare(p)) }

// Decode reads a code as it arrives after a trip through chats and mail: escaped, padded, wrapped,
// in brackets, with anything after it, or without counters. A FEN that is not encoded will do too.
// It passes over a Note.
func Decode(code string) (board.Position, error) {
	code, _, _ = cutNote(code[:min(len(code), LongestLink)])
	if len(code) > LongestCode {
		return board.Position{}, ErrLong
	}
	code = unescape(code)
	if strings.Count(code, "/") >= board.Ranks-1 {
		return readFEN(strings.NewReplacer("_", " ", "+", " ").Replace(code))
	}
	p, err := readFEN(unpack(code))
	if err == nil {
		return p, nil
	}
	return readFEN(unpack(unwrap(code)))
}

// unpack decodes the first run of letters and digits. The two signs in
// which the Base64 alphabets differ never occur in the code of a FEN.
func unpack(code string) string {
	runs := strings.FieldsFunc(code, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(runs) == 0 {
		return ""
	}
	text, _ := base64.RawStdEncoding.DecodeString(runs[0]) // a stray last letter leaves the rest readable
	return string(text)
}

func readFEN(text string) (board.Position, error) {
	fields := strings.Fields(text)
	switch {
	case len(fields) == 0 || !strings.Contains(fields[0], "/") || strings.ContainsFunc(fields[0], func(r rune) bool { return r < '/' || r > 'z' }):
		return board.Position{}, ErrDamaged
	case len(fields) == 1: // to guess the side would set another puzzle
		return board.Position{}, ErrCut
	case strings.Count(fields[0], "/") < board.Ranks-3:
		return board.Position{}, ErrDamaged
	}
	side := strings.TrimRightFunc(fields[1], func(r rune) bool { return !unicode.IsLetter(r) })
	if side == "" {
		return board.Position{}, ErrDamaged
	}
	game, err := cotuong.Paste(strings.Join(fields[:min(len(fields), 6)], " "))
	if err != nil { // the counters do not matter
		game, err = cotuong.Paste(fields[0] + " " + side)
	}
	return game.Start, err
}

// WriteTries spells the solver's moves for an address.
func WriteTries(tries []board.Move) string {
	var text strings.Builder
	for _, move := range tries {
		text.WriteString(move.String())
	}
	return text.String()
}

// ReadTries reads what WriteTries wrote, as far as it makes sense and no further than a puzzle can go.
func ReadTries(text string) []board.Move { return readMoves(text, (LongestLine+1)/2) }

func readMoves(text string, most int) (tries []board.Move) {
	for ; len(text) >= 4 && len(tries) < most; text = text[4:] {
		move, ok := board.ParseMove(text[:4])
		if !ok {
			break
		}
		tries = append(tries, move)
	}
	return tries
}
