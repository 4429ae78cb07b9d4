package cotuong

import (
	"regexp"
	"slices"
	"strings"

	"parlour/models/refusal"
)

var (
	firstMove = regexp.MustCompile(`(?m)^[ "]*0*1 *[.):] *[^\d\s.]`)
	firstRow  = regexp.MustCompile(`(?m)^[ "|]*1[ ",;|]+\S*(?: \S+ \S+ )?\d`) // of a table
	// The federation's own files wrap their moves in braces, which in PGN make a comment.
	wxfFile = regexp.MustCompile(`(?s)START\s*\{(.*)\}\s*END`)
)

// uncomment drops {comments}, (variations), and what follows a semicolon unless that is a move.
func uncomment(text string) (string, error) {
	text = wxfFile.ReplaceAllString(text, "\n$1\n")
	var kept strings.Builder
	depth, opened := 0, ""
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '{':
			length := strings.IndexByte(text[i:], '}')
			if length < 0 {
				return "", refusal.New("cotuong.record_unclosed", "text", quote(text[i:]))
			}
			i += length
		case c == ';':
			line, _, _ := strings.Cut(text[i+1:], "\n")
			if !opensWithMove(line) {
				i += len(line)
			}
		case c == '(':
			if depth++; depth == 1 {
				opened = text[i:]
			}
		case c == ')' && depth > 0:
			depth--
		default:
			if depth == 0 {
				kept.WriteByte(c)
			}
			continue
		}
		kept.WriteByte(' ')
	}
	if depth > 0 {
		return "", refusal.New("cotuong.record_unclosed", "text", quote(opened))
	}
	return kept.String(), nil
}

// unhead drops the lines above move 1, such as a title and the players, unless moves are among them.
func unhead(text string) string {
	at := firstMove.FindStringIndex(text)
	if at == nil {
		at = firstRow.FindStringIndex(text)
	}
	if at == nil || slices.ContainsFunc(strings.Split(text[:at[0]], "\n"), opensWithMove) {
		return text
	}
	return text[at[0]:]
}
