package notation

import (
	"slices"

	"parlour/models/dice"
	"parlour/models/refusal"
)

// MaxThrows is the most dice that a roll may need on average, counting rerolls and explosions.
const MaxThrows = 5000

// Thrown has an entry for each die of an expression, from left to right: the faces that it showed in turn.
// There are several if it was rerolled or exploded.
type Thrown [][]int

// Throw rolls the expression. The dice whose indexes are in held stay as they are in before.
func (e *Expression) Throw(roller dice.Roller, before Thrown, held []int) (Thrown, error) {
	throws := 0.0
	for _, g := range e.Groups {
		throws += float64(g.Count) * g.throwsPerDie()
	}
	if throws > MaxThrows {
		return nil, refusal.New("dice.fault.throws", "about", int(throws), "most", MaxThrows)
	}
	var thrown Thrown
	for _, g := range e.Groups {
		for i := range g.Count {
			if slices.Contains(held, len(thrown)) {
				thrown = append(thrown, before[len(thrown)])
			} else {
				thrown = append(thrown, g.throw(roller, i))
			}
		}
	}
	return thrown, nil
}

func (g *Group) throw(roller dice.Roller, die int) []int {
	if g.Style == Paydirt {
		return []int{roller.Pick(PaydirtDice[die].Faces)}
	}
	if g.picks() {
		return []int{roller.Pick(slices.DeleteFunc(g.Faces(), g.Reroll.Matches))}
	}
	var faces []int
	for len(faces) == 0 || g.again(faces) {
		faces = append(faces, roller.Roll(g.Sides)-1+g.lowestFace())
	}
	return faces
}

// picks is true for a large die that is rerolled until it fits. One pick among the faces that fit
// has the same odds as hundreds of rerolls, and no face count misses them.
func (g *Group) picks() bool { return g.Reroll.Set() && !g.Once && g.Sides > 20 }

// again reports whether a die that has shown these faces is thrown once more.
func (g *Group) again(faces []int) bool {
	last := faces[len(faces)-1]
	return g.Explode.Matches(last) || g.Reroll.Matches(last) && (!g.Once || len(faces) == 1)
}

func (g *Group) throwsPerDie() float64 {
	switch {
	case g.picks():
		return 1
	case g.Once:
		return 1 + float64(g.Matching(g.Reroll))/float64(g.Sides)
	}
	return float64(g.Sides) / float64(g.Sides-g.Matching(g.Reroll)-g.Matching(g.Explode))
}

// Fits reports whether the expression could have been thrown so.
func (e *Expression) Fits(thrown Thrown) bool {
	for _, g := range e.Groups {
		if len(thrown) < g.Count {
			return false
		}
		for i, faces := range thrown[:g.Count] {
			if !g.fits(i, faces) {
				return false
			}
		}
		thrown = thrown[g.Count:]
	}
	return len(thrown) == 0
}

func (g *Group) fits(die int, faces []int) bool {
	if g.Style == Paydirt {
		return len(faces) == 1 && slices.Contains(PaydirtDice[die].Faces, faces[0])
	}
	for i, face := range faces {
		if face < g.lowestFace() || face >= g.lowestFace()+g.Sides || g.again(faces[:i+1]) != (i < len(faces)-1) {
			return false
		}
	}
	return len(faces) > 0
}
