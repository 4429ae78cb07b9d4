package cotuong

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

var (
	tagPair      = regexp.MustCompile(`\[\s*(\w+)\s*"((?:[^\n\\]|\\.)*?)"\s*\]`)
	startpos     = regexp.MustCompile(`(?i)(?:position\s+)?startpos`)
	brackets     = strings.NewReplacer("(", " ", ")", " ", "{", " ", "}", " ")
	meantAsMoves = regexp.MustCompile(`(?m)^ *moves |\pL\d|^ *\d+ *[.)] *[^\s\d]`)

	errNothingPasted = refusal.New("cotuong.paste_unreadable")
	errSeveralGames  = refusal.New("cotuong.record_several")
)

// Paste makes a game from whatever was pasted: a position in any usual spelling, an engine's
// position command, a list of moves, or a PGN record. No text at all is the usual start.
func Paste(text string) (Game, error) {
	if text = plain(text); strings.TrimSpace(text) == "" {
		return NewGame(board.Start()), nil
	}
	game, err := readRecord(text)
	if errors.Is(err, errNothingPasted) && rows.MatchString(text) {
		return readRecord(brackets.Replace(text)) // the position was taken for a comment
	}
	return game, err
}

func readRecord(text string) (Game, error) {
	tags, text, err := cutTags(text)
	if err != nil {
		return Game{}, err
	}
	start, text, given, err := cutStart(tags["fen"], text)
	if err != nil {
		return Game{}, err
	}
	sheet, err := readSheet(text)
	anyMove := slices.ContainsFunc(sheet.moves, isMove)
	switch {
	case err != nil:
		return Game{}, err
	case strings.ContainsRune(strings.Join(sheet.moves, ""), utf8.RuneError):
		return Game{}, refusal.New("cotuong.record_encoding")
	case !anyMove && given && !meantAsMoves.MatchString(text):
		return NewGame(start), nil // with a caption, or the result that a puzzle promises
	case !anyMove && !given && (len(sheet.moves) > 0 || len(tags) == 0):
		return Game{}, errNothingPasted
	}
	if err := sheet.checkNumbers(start.Side()); err != nil {
		return Game{}, err
	}
	game, err := replayEither(start, sheet.moves, tags["format"])
	if err != nil {
		return Game{}, err
	}
	game.conclude(cmp.Or(sheet.result, results[tags["result"]]))
	return game, nil
}

// cutTags takes PGN's tags, and any heading above them, out of a record. Comments go too.
func cutTags(text string) (tags map[string]string, rest string, err error) {
	tags = map[string]string{}
	end := 0
	for _, at := range tagPair.FindAllStringSubmatchIndex(text, -1) {
		name := strings.ToLower(text[at[2]:at[3]])
		_, again := tags[name]
		if again || firstMove.MatchString(text[end:at[0]]) && end > 0 {
			return nil, "", errSeveralGames
		}
		if before := text[end:at[0]]; end > 0 || rows.MatchString(before) || firstMove.MatchString(before) {
			rest += before
		}
		tags[name], end = strings.TrimSpace(text[at[4]:at[5]]), at[1]
	}
	rest, err = uncomment(unlink(rest + text[end:]))
	return tags, rest, err
}

// cutStart finds where the game begins, in its FEN tag or its text, and returns the text after that.
func cutStart(tag, text string) (start board.Position, rest string, given bool, err error) {
	if tag != "" && !startpos.MatchString(tag) {
		at := rows.FindStringIndex(tag)
		if at == nil {
			return start, "", false, refusal.New("cotuong.position_ranks", "found", strings.Count(tag, "/")+1)
		}
		start, _, err = readPosition(tag[at[0]:])
		return start, text, true, err
	}
	if at := rows.FindStringIndex(text); at != nil {
		if start, rest, err = readPosition(text[at[0]:]); err == nil && rows.MatchString(rest) {
			err = errSeveralGames
		}
		if firstMove.MatchString(text[:at[0]]) { // the moves came first
			rest = text[:at[0]] + rest
		}
		return start, rest, true, err
	}
	if at := startpos.FindStringIndex(text); at != nil {
		return board.Start(), text[at[1]:], true, nil
	}
	return board.Start(), text, false, nil
}

// replayEither decides between WXF and Vietnamese once for a whole record:
// by its Format tag, or else by which of them makes sense of every move.
func replayEither(start board.Position, moves []string, format string) (Game, error) {
	wxf, wxfErr := replay(start, moves, WXF)
	vietnamese, vietnameseErr := replay(start, moves, Vietnamese)
	format = strings.ToLower(format)
	switch {
	case format == "wxf" && wxfErr == nil:
		return wxf, nil
	case strings.HasPrefix(format, "vi") && vietnameseErr == nil, len(vietnamese.Plies) > len(wxf.Plies):
		return vietnamese, vietnameseErr
	case len(vietnamese.Plies) < len(wxf.Plies):
		return wxf, wxfErr
	case wxfErr != nil:
		if spelt(moves, Vietnamese) > spelt(moves, WXF) {
			return vietnamese, vietnameseErr
		}
		return wxf, wxfErr
	}
	for i, ply := range wxf.Plies {
		if ply.Move != vietnamese.Plies[i].Move {
			return Game{}, atMove(wxf.PositionAt(i), moves[i], refusal.New("cotuong.record_either"))
		}
	}
	return wxf, nil
}

// spelt counts the moves that have the form of a family.
func spelt(moves []string, family Notation) (count int) {
	for _, move := range moves {
		if _, ok := spell(bare(move), family); ok {
			count++
		}
	}
	return count
}

// replay plays as many of the moves as it can. Repetitions do not stop it, for other rules may have let them pass.
func replay(start board.Position, moves []string, family Notation) (Game, error) {
	game := NewGame(start)
	for _, text := range moves {
		p := game.Position()
		move, err := readIn(p, text, family)
		if err != nil {
			if len(p.LegalMoves()) == 0 {
				err = ErrOver
			}
			return game, atMove(p, text, refusal.From(err))
		}
		game.push(move, Outcome{})
	}
	return game, nil
}

func atMove(p *board.Position, text string, cause *refusal.Error) error {
	return refusal.New("cotuong.record_move",
		"number", p.MoveNumber(), "side", sideTerm(p.Side()), "move", quote(text), "cause", cause)
}

// conclude judges the last position of a record. Short of a mate, the record's own result stands.
func (g *Game) conclude(result Result) {
	if len(g.Plies) == 0 {
		return
	}
	ending := g.judge()
	g.Plies[len(g.Plies)-1].ending = ending
	switch {
	case result == "" || result == ending.Result || ending.Status == Mate || ending.Status == Stalemate:
	case result == Draw:
		g.conceded = Outcome{Agreed, Draw}
	default:
		g.conceded = Outcome{Resigned, result}
	}
}
