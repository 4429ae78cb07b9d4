package cotuong

import (
	"errors"
	"slices"
	"strings"

	"parlour/models/cotuong/board"
	"parlour/models/refusal"
)

// Illegal says why a move is against the rules. It wraps the refusal that explains it;
// rules.Blame keeps only that refusal, so call AsIllegal first.
type Illegal struct {
	Refusal  *refusal.Error
	Move     board.Move
	Culprits []board.Square // the points to mark: what blocks or attacks, or else the point aimed at
}

func (i *Illegal) Error() string { return i.Refusal.Key }
func (i *Illegal) Unwrap() error { return i.Refusal }

// RuleKey names the broken rule in locales: a short title, Vietnamese first.
func (i *Illegal) RuleKey() string {
	return "cotuong.rule." + strings.TrimPrefix(i.Refusal.Key, "cotuong.")
}

// AsIllegal returns the illegal move in err, or nil if err is anything else.
func AsIllegal(err error) *Illegal {
	illegal, _ := errors.AsType[*Illegal](err)
	return illegal
}

// Why explains a move, and returns nil if it is legal.
func Why(p *board.Position, move board.Move) *Illegal {
	key, culprits := fault(p, move)
	if key == "" {
		return nil
	}
	if len(culprits) == 0 {
		culprits = []board.Square{move.To()}
	}
	return &Illegal{Refusal: refusal.New(key), Move: move, Culprits: culprits}
}

func fault(p *board.Position, move board.Move) (key string, culprits []board.Square) {
	from, to, side := move.From(), move.To(), p.Side()
	switch {
	case p.At(from) == board.Empty:
		return "cotuong.no_piece", []board.Square{from}
	case p.At(from).Side() != side:
		return "cotuong.not_your_piece", []board.Square{from}
	case from == to:
		return "cotuong.no_pass", nil
	}
	if key, culprits = pathFault(p, move); key != "" {
		return key, culprits
	}
	if p.At(to) != board.Empty && p.At(to).Side() == side {
		return "cotuong.own_piece", nil
	}
	after := p.After(move)
	if attackers := after.Attackers(after.General(side), side.Other()); len(attackers) > 0 {
		return "cotuong.own_check", attackers
	}
	if after.Facing() {
		return "cotuong.facing_generals", []board.Square{p.General(side.Other()), p.General(side)}
	}
	return "", nil
}

// pathFault judges a move by its piece's own way of moving.
func pathFault(p *board.Position, move board.Move) (key string, culprits []board.Square) {
	from, to := move.From(), move.To()
	piece := p.At(from)
	kind := piece.Kind()
	switch {
	case (kind == board.General || kind == board.Advisor) && !to.InPalace(piece.Side()):
		return "cotuong.palace", nil
	case kind == board.Elephant && to.Half() != piece.Side():
		return "cotuong.elephant_river", nil
	case kind == board.Chariot || kind == board.Cannon:
		return lineFault(p, move)
	}
	steps := board.Steps(piece, from)
	switch i := slices.IndexFunc(steps, func(step board.Step) bool { return step.To == to }); {
	case i < 0 && kind == board.Soldier:
		return "cotuong.soldier_direction", nil
	case i < 0:
		return "cotuong.shape_" + kind.String(), nil
	case p.At(steps[i].Block) == board.Empty:
		return "", nil
	case kind == board.Horse:
		return "cotuong.horse_leg", []board.Square{steps[i].Block}
	default:
		return "cotuong.elephant_eye", []board.Square{steps[i].Block}
	}
}

func lineFault(p *board.Position, move board.Move) (key string, between []board.Square) {
	from, to := move.From(), move.To()
	kind, stride := p.At(from).Kind(), board.Square(1)
	if from.File() == to.File() {
		stride = board.Files
	} else if from.Rank() != to.Rank() {
		return "cotuong.shape_" + kind.String(), nil
	}
	for s := min(from, to) + stride; s < max(from, to); s += stride {
		if p.At(s) != board.Empty {
			between = append(between, s)
		}
	}
	screens := 0
	if target := p.At(to); kind == board.Cannon && target != board.Empty {
		if screens = 1; target.Side() == p.Side() {
			return "cotuong.own_piece", nil
		}
	}
	switch {
	case len(between) == screens:
		return "", nil
	case kind == board.Cannon:
		return "cotuong.cannon_screen", between
	}
	return "cotuong.chariot_blocked", between
}
