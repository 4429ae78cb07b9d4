package puzzle

import (
	"slices"

	"parlour/models/cotuong"
	"parlour/models/cotuong/board"
	"parlour/models/cotuong/mate"
	"parlour/models/refusal"
)

var errLongLine = refusal.New("editor.line.long", "most", LongestLine)

// WithLine checks a maker's own line, and returns the puzzle that follows it. A last reply is left off.
//
// A line that reaches the goal in time only chooses the defence. Any other becomes the goal itself,
// unless there is a mate to find: a child who finds that must not be told that it is wrong.
func (p Puzzle) WithLine(line []board.Move) (Puzzle, error) {
	if len(line) == 0 {
		return p, nil
	}
	if err := checkLine(p.Start, line); err != nil {
		return p, err
	}
	own := p
	own.Own = line[:len(line)-1+len(line)%2]
	attempt := own.Begin()
	for attempt.Playable() && len(attempt.Line) < len(own.Own) {
		attempt, _ = attempt.Play(own.Own[len(attempt.Line)]) // it is legal
	}
	switch {
	case attempt.Status != Wrong && len(attempt.Line) >= len(own.Own):
		return own, nil
	case p.Goal == None || p.Goal == Material:
		return Puzzle{Start: p.Start, Goal: OwnLine, Moves: (len(own.Own) + 1) / 2, Solutions: line[:1], Own: own.Own}, nil
	}
	return p, refusal.New("editor.line.misses", "number", len(attempt.Tries), "moves", p.Moves)
}

// checkLine refuses a move that is illegal, or that lets the opponent win at once.
func checkLine(p board.Position, line []board.Move) error {
	if len(line) > LongestLine {
		return errLongLine
	}
	for ply, move := range line {
		if !slices.Contains(p.LegalMoves(), move) {
			return refusal.New("editor.line.illegal", "number", ply/2+1)
		}
		p.Make(move)
		if ply%2 == 0 && mate.New(mateNodes).Shortest(bare(&p), 1) > 0 {
			return refusal.New("editor.line.loses", "number", ply/2+1)
		}
	}
	return nil
}

// ownNext is the next move of the maker's line, or NoMove once the attempt has left it.
func (a Attempt) ownNext() board.Move {
	if n := len(a.Line); n < len(a.Own) && slices.Equal(a.Line, a.Own[:n]) {
		return a.Own[n]
	}
	return board.NoMove
}

// follow judges the move just made where the maker's line is the goal. To win at once is never wrong.
func (a Attempt) follow() Attempt {
	switch {
	case slices.Equal(a.Line, a.Own) || a.Ending() != cotuong.Playing:
		a.Status = Solved
	case a.ownNext() != board.NoMove:
		a.push(a.ownNext())
	default:
		a.Status = Wrong
		a.push(search(&a.Position, a.Position.LegalMoves(), replyNodes).Move)
	}
	return a
}

// mostPlayedOut bounds the searches for one list of solutions.
const mostPlayedOut = 8

// Lines has a line for every solution. Beyond the first few, that is only its first move.
func (p Puzzle) Lines() [][]board.Move {
	lines := make([][]board.Move, len(p.Solutions))
	for i, first := range p.Solutions {
		if lines[i] = []board.Move{first}; i < mostPlayedOut {
			lines[i] = p.Answer(first).Line
		}
	}
	return lines
}
