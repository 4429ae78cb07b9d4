package cotuong

import (
	"slices"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

const quietWarning = 20 // plies before the move limit

// Warning tells of an ending that draws near: the position has come up a second time,
// or captures are long overdue. It is nil otherwise.
func (g Game) Warning() *refusal.Error {
	if g.Over() {
		return nil
	}
	if earlier := g.occurrences(); len(earlier) > 0 {
		verdict, loser := g.verdict(earlier[0]), board.Red
		if verdict.Result == Draw {
			return refusal.New("cotuong.warning.repetition")
		}
		if verdict.Result == RedWins {
			loser = board.Black
		}
		return refusal.New("cotuong.warning."+string(verdict.Status), "side", sideTerm(loser))
	}
	if left := QuietLimit - g.Position().Quiet(); left <= quietWarning {
		return refusal.New("cotuong.warning.move_limit", "left", left)
	}
	return nil
}

// occurrences lists after how many plies the present position stood before, the latest first.
func (g Game) occurrences() (earlier []int) {
	now := g.Position()
	for n := len(g.Plies) - 2; n >= max(0, len(g.Plies)-now.Quiet()); n -= 2 {
		if g.PositionAt(n).Hash() == now.Hash() {
			earlier = append(earlier, n)
		}
	}
	return earlier
}

// verdict judges the repeating plies from first on.
func (g Game) verdict(first int) Outcome {
	always, anyCheck := [2]bool{true, true}, false
	for _, ply := range g.Plies[first:] {
		check := ply.After.InCheck()
		always[ply.Side], anyCheck = always[ply.Side] && check, anyCheck || check
	}
	offence := PerpetualCheck
	if !anyCheck {
		offence, always = PerpetualChase, [2]bool{g.chases(board.Red, first), g.chases(board.Black, first)}
	}
	switch {
	case always[board.Red] == always[board.Black]:
		return Outcome{Repetition, Draw}
	case always[board.Red]:
		return lostBy(board.Red, offence)
	}
	return lostBy(board.Black, offence)
}

// chases reports whether each of a side's plies from first on threatened one and the same piece anew.
func (g Game) chases(side board.Side, first int) bool {
	victims := slices.Collect(g.PositionAt(first).Pieces(side.Other()).All)
	for n := first; n < len(g.Plies) && len(victims) > 0; n++ {
		ply := g.Plies[n]
		if ply.Side != side {
			if i := slices.Index(victims, ply.Move.From()); i >= 0 {
				victims[i] = ply.Move.To()
			}
			continue
		}
		ply.After.Pass()
		before, after := chased(g.PositionAt(n)), chased(&ply.After)
		victims = slices.DeleteFunc(victims, func(victim board.Square) bool {
			return slices.Contains(before, victim) || !slices.Contains(after, victim)
		})
	}
	return len(victims) > 0
}

// chased returns the pieces that the side to move threatens in a way that it may not keep up.
func chased(p *board.Position) (victims []board.Square) {
	for _, capture := range p.AppendCaptures(nil) {
		attacker, victim := p.At(capture.From()).Kind(), p.At(capture.To()).Kind()
		switch {
		case attacker == board.General || attacker == board.Soldier: // these may chase
		case victim == board.Soldier && capture.To().Half() != p.Side(): // it has not crossed the river
		case attacker == victim && mutual(*p, capture): // an offer to exchange
		case gains(p, capture):
			victims = append(victims, capture.To())
		}
	}
	return victims
}

func mutual(p board.Position, capture board.Move) bool {
	p.Pass()
	return p.IsLegal(board.NewMove(capture.To(), capture.From()))
}
