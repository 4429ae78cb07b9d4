package cotuong

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

const mostWords = 5 // in one move, as in "Tốt trước 3 bình 4"

var (
	moveNumber = regexp.MustCompile(`^\d+[.):]+|^\d+$|^\.+`)
	filler     = regexp.MustCompile(`(?i)^(?:moves?:?|fen:?|\$\d+|[-+=!?#/.>\[\]]*)$`)
	fromOne    = regexp.MustCompile(`^([a-i])(10|[1-9])-?([a-i])(10|[1-9])$`)
	// Copying a table from a web page joins its columns: "P2-5M8.7".
	joined = regexp.MustCompile(`([-+=./ 平进進退][1-9一二三四五六七八九])([-+]?\pL)`)

	winners = meanings(map[string]string{
		"1-0": "đỏ trắng tiên red 红 紅", "0-1": "đen xanh hậu black 黑",
	})
	winWords  = regexp.MustCompile(`(?i)\s(?:bên )?(` + anyOf(winners) + `)(?: thắng| wins| won|[先方]?[胜勝])[\s.!]*$`)
	drawWords = regexp.MustCompile(`(?i)\s(?:hòa|hoà|draw|和)(?: cờ|[棋局])?[\s.!]*$`)

	results = map[string]Result{"1-0": RedWins, "0-1": BlackWins, "1/2-1/2": Draw, "1/2": Draw, "0.5-0.5": Draw, "*": ""}
)

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|\"'`‘’、。", r) })
}

// opensWithMove reports whether a move comes first in text, apart from its number.
func opensWithMove(text string) bool {
	words := wordsOf(text[:min(len(text), 80)])
	for len(words) > 0 && !isMove(words[0]) {
		if words[0] = moveNumber.ReplaceAllString(words[0], ""); words[0] != "" {
			break
		}
		words = words[1:]
	}
	return moveLength(words) > 0
}

// moveLength returns how many of the first words make a move, or 0.
func moveLength(words []string) int {
	for n := 1; n <= min(mostWords, len(words)); n++ {
		if n > 1 && !unicode.IsLetter([]rune(words[0])[0]) {
			break
		}
		if isMove(strings.Join(words[:n], " ")) {
			return n
		}
	}
	return 0
}

// sheet is the moves of a record as they were written.
type sheet struct {
	moves   []string // a word that is nothing else counts too, to be refused in its place
	numbers []numbering
	result  Result
}

// numbering is a move number, and how many moves came before it.
type numbering struct{ number, after int }

func readSheet(text string) (s sheet, err error) {
	text = winWords.ReplaceAllStringFunc(drawWords.ReplaceAllString(unhead(text), " 1/2"), func(words string) string {
		return " " + winners[strings.ToLower(winWords.FindStringSubmatch(words)[1])]
	})
	words := wordsOf(joined.ReplaceAllString(text, "$1 $2"))
	rebase(words)
	for len(words) > 0 {
		word := words[0]
		if result, ended := results[word]; ended {
			s.result = result
			return s, unless(!slices.ContainsFunc(words, isMove), errSeveralGames)
		}
		n, label := moveLength(words), moveNumber.FindString(word)
		switch {
		case len(s.moves) > maxPlies:
			return s, refusal.New("cotuong.record_too_long", "most", maxPlies)
		case n == 0 && filler.MatchString(word):
			words = words[1:]
		case n == 0 && label != "" && s.count(label):
			if words[0] = word[len(label):]; words[0] == "" {
				words = words[1:]
			}
		default:
			n = max(n, 1)
			s.moves, words = append(s.moves, strings.Join(words[:n], " ")), words[n:]
		}
	}
	return s, nil
}

// count notes a move number. It reports false for bare digits out of sequence, which are a mistyped move.
func (s *sheet) count(label string) bool {
	number, err := strconv.Atoi(strings.TrimRight(label, ".):"))
	if err != nil {
		return label[0] == '.'
	}
	if len(s.numbers) > 0 {
		last := s.numbers[len(s.numbers)-1].number
		if number == last {
			return true
		}
		if number != last+1 && !strings.ContainsAny(label, ".):") {
			return false
		}
	}
	s.numbers = append(s.numbers, numbering{number, len(s.moves)})
	return true
}

// checkNumbers finds a lost line or ply, after which the moves might still be legal, but for the wrong side.
func (s sheet) checkNumbers(first board.Side) error {
	if len(s.numbers) == 0 || len(s.moves)-s.numbers[0].after <= len(s.numbers) {
		return nil // each ply has a number of its own
	}
	for i, next := range s.numbers[1:] {
		this := s.numbers[i]
		blackOpens := this.after == 0 && first == board.Black
		if next.number != this.number+1 || next.after-this.after < 2 && !blackOpens {
			return refusal.New("cotuong.record_gap", "before", this.number, "after", next.number)
		}
	}
	return nil
}

// rebase turns coordinates into ICCS if a rank 10 shows that they count from 1, as Fairy-Stockfish does.
func rebase(words []string) {
	if !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "10") && fromOne.MatchString(word) }) {
		return
	}
	for i, word := range words {
		if parts := fromOne.FindStringSubmatch(word); parts != nil {
			from, _ := strconv.Atoi(parts[2])
			to, _ := strconv.Atoi(parts[4])
			words[i] = parts[1] + digit(from-1) + parts[3] + digit(to-1)
		}
	}
}
