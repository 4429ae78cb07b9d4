package cotuong

import (
	"regexp"
	"strconv"
	"strings"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

var (
	// rows finds a board even when it is faulty, so that the fault can be named.
	rows    = regexp.MustCompile(`[\pL\d]+(?:\s*/\s*[\pL\d]+){7,}/?|\b[1-9kabenhrcpKABENHRCP]+(?:/[1-9kabenhrcpKABENHRCP]+){3,}\b`)
	address = regexp.MustCompile(`(?:https?://|www\.)\S+`)
	escapes = strings.NewReplacer("%2F", "/", "%2f", "/", "%20", " ", "%5B", "[", "%5D", "]", "_", " ", "+", " ", "&moves=", " moves ")

	// fields are what may follow the board on its line: the side, dashes and two counters.
	fields   = regexp.MustCompile(`^(?:\[-?\])?[ ,;]*(?:(\pL+)(?:[^\pL\d]|$))?(?: *-+)*(?: *(\d+)(?: +(\d+))?(?:\.? *$|[ "'\x60,;\]]))?`)
	sideWord = meanings(map[string]string{"w": "w r red white đỏ do trắng", "b": "b black đen den xanh"})

	fenKinds = map[rune]board.Kind{
		'k': board.General, 'g': board.General, 'a': board.Advisor, 'b': board.Elephant, 'e': board.Elephant,
		'n': board.Horse, 'h': board.Horse, 'r': board.Chariot, 'c': board.Cannon, 'p': board.Soldier,
	}
)

const highestCounter = 1 << 20

// unlink replaces each web address by the position that it carries, or by nothing.
func unlink(text string) string {
	return address.ReplaceAllStringFunc(text, func(link string) string {
		link = escapes.Replace(link)
		at := rows.FindStringIndex(link)
		if at == nil {
			return ""
		}
		ranks := strings.Split(strings.TrimSuffix(link[at[0]:at[1]], "/"), "/")
		rest, _, _ := strings.Cut(strings.ReplaceAll(link[at[1]:], "#", "&"), "&")
		return strings.Join(ranks[max(0, len(ranks)-board.Ranks):], "/") + rest
	})
}

// readPosition reads a board and its fields from the start of text, and returns the text that is left.
func readPosition(text string) (p board.Position, rest string, err error) {
	end := rows.FindStringIndex(text)[1]
	if last := strings.LastIndex(text[:end], "/") + 1; strings.Count(text[:end], "/") == board.Ranks &&
		sideWord[strings.TrimSpace(text[last:end])] != "" {
		end = last // a slash too many, and then the side
	}
	grid, err := readGrid(text[:end])
	if err != nil {
		return p, "", err
	}
	rest = text[end:]
	line, _, _ := strings.Cut(rest, "\n")
	if next := strings.Fields(rest); strings.TrimSpace(line) == "" && len(next) > 0 && sideWord[strings.ToLower(next[0])] != "" {
		rest = strings.TrimSpace(rest) // the line was wrapped after the board
		line, _, _ = strings.Cut(rest, "\n")
	}
	found := fields.FindStringSubmatch(line)
	word, side := strings.ToLower(found[1]), board.Red
	switch {
	case sideWord[word] == "b":
		side = board.Black
	case word == "moves", sideWord[word] == "" && opensWithMove(line):
		found = make([]string, len(found))
	case word != "" && sideWord[word] == "":
		return p, "", refusal.New("cotuong.position_side", "found", quote(found[1]))
	}
	quiet, _ := strconv.Atoi(found[2]) // 0 if it is missing, and the highest int if it is huge
	number, _ := strconv.Atoi(found[3])
	p, err = Possible(grid, side, min(quiet, highestCounter), min(number, highestCounter))
	return p, rest[len(found[0]):], err
}

func readGrid(text string) (grid [board.Squares]board.Piece, err error) {
	ranks := strings.Split(strings.TrimSuffix(strings.Join(strings.Fields(text), ""), "/"), "/")
	switch {
	case len(ranks) == 8 && (strings.ContainsAny(text, "qQ") || strings.Contains(text, "/8/") || ranks[0] == "8"):
		return grid, refusal.New("cotuong.position_western")
	case len(ranks) != board.Ranks:
		return grid, refusal.New("cotuong.position_ranks", "found", len(ranks))
	}
	for i, row := range ranks {
		file := 0
		for _, letter := range row {
			side, small := board.Black, letter
			if letter >= 'A' && letter <= 'Z' {
				side, small = board.Red, letter-'A'+'a'
			}
			switch kind, known := fenKinds[small]; {
			case letter >= '1' && letter <= '9':
				file += int(letter-'0') - 1
			case !known:
				return grid, refusal.New("cotuong.position_letter", "found", string(letter), "row", i+1, "text", quote(row))
			case file < board.Files:
				grid[board.SquareAt(file, board.Ranks-1-i)] = board.NewPiece(side, kind)
			}
			file++
		}
		if file != board.Files {
			return grid, refusal.New("cotuong.position_width", "found", file, "row", i+1, "text", quote(row))
		}
	}
	return grid, nil
}
