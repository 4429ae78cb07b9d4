package decathlon

import (
	"math/bits"

	"parlour/models/refusal"
)

// freeze is the discus, the javelin and both stages of the long jump:
// after every throw at least one die is frozen.
type freeze struct{}

func (freeze) options(r Run, into []Choice) []Choice {
	if r.Phase == Ready {
		return append(into, Choice{Action: Throw})
	}
	into = append(into, Choice{Action: Stop})
	for picked := r.pickNext(0); picked != 0 && r.unpicked(picked) > 0; picked = r.pickNext(picked) {
		into = append(into, Choice{Action: Keep, Picked: picked})
	}
	return into
}

func (freeze) check(r Run, c Choice) error {
	if r.Phase == Ready || c.Action != Keep || c.Count != 0 {
		return listed(r, c)
	}
	sum, dud := r.add(c.Picked)
	switch {
	case c.Picked == 0:
		return ErrPickOne
	case dud || c.Picked>>r.Hand != 0:
		return ErrUnfit
	case r.RunUp && r.Sum+sum > RunUpLimit:
		return refusal.New(ErrOverstep.Key, "sum", int(r.Sum+sum), "limit", RunUpLimit)
	}
	return nil
}

func (freeze) choose(r Run, c Choice) Run {
	event := r.Event()
	if r.Phase == Ready {
		r.RunUp = event.RunUp
		return r.roll(event.Dice)
	}
	picked := r.Freezes(c)
	sum, _ := r.add(picked)
	r.Sum += sum
	left := r.unpicked(picked)
	switch {
	case c.Action == Keep && left > 0:
		return r.roll(left)
	case r.RunUp:
		r.RunUp, r.Sum = false, 0
		return r.roll(event.Dice - left)
	}
	return r.succeed(r.Sum)
}

func (f freeze) land(r Run) Run {
	switch {
	case r.pickNext(0) == 0:
		return r.fail()
	case r.Hand == 1 && !r.RunUp:
		return f.choose(r, Choice{Action: Stop})
	}
	return r
}

func (freeze) end(r Run) Run { return r.again() }

// Freezes is the dice of the throw that a choice sets aside, one bit each.
// Stopping takes as many as it may, since leaving one could never help.
func (r Run) Freezes(c Choice) uint8 {
	switch kind := r.Event().Kind; {
	case kind == Push, kind == Sprint && c.Action == Keep:
		return 1<<r.Hand - 1
	case kind != Freeze || c.Action != Stop:
		return c.Picked
	}
	var picked uint8
	for more := r.pickNext(0); more != 0; more = r.pickNext(more) {
		picked = more
	}
	return picked
}

// Fits reports whether a die with this face may be frozen.
func (r Run) Fits(face int8) bool {
	return r.Event().Worth[face] != 0 && (!r.RunUp || r.Sum+face <= RunUpLimit)
}

// pickNext adds the best die still free: the lowest in a run-up, otherwise the highest. It is 0 if none fits.
func (r Run) pickNext(picked uint8) uint8 {
	if r.RunUp {
		sum, _ := r.add(picked)
		r.Sum += sum
	}
	best := -1
	for place, face := range r.Thrown() {
		if picked>>place&1 == 1 || !r.Fits(face) {
			continue
		}
		if best < 0 || r.RunUp && face < r.Faces[best] || !r.RunUp && face > r.Faces[best] {
			best = place
		}
	}
	if best < 0 {
		return 0
	}
	return picked | 1<<best
}

func (r Run) add(picked uint8) (sum int8, dud bool) {
	var faces [MaxDice]int8
	return r.Event().Add(r.Among(picked, faces[:0]))
}

// Among appends the faces of the picked dice.
func (r Run) Among(picked uint8, into []int8) []int8 {
	for place, face := range r.Thrown() {
		if picked>>place&1 == 1 {
			into = append(into, face)
		}
	}
	return into
}

func (r Run) unpicked(picked uint8) int8 { return r.Hand - int8(bits.OnesCount8(picked)) }
