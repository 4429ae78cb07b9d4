package decathlon

import "parlour/models/refusal"

// ladder is the high jump and the pole vault: skip a height, or take up to three tries at it.
type ladder struct{}

func (ladder) options(r Run, into []Choice) []Choice {
	for count := r.Event().Fewest; count <= r.Event().Dice; count++ {
		into = append(into, Choice{Action: Throw, Count: count})
	}
	if r.Used == 0 {
		into = append(into, Choice{Action: Skip})
	}
	return into
}

func (ladder) check(r Run, c Choice) error {
	event := r.Event()
	switch {
	case c.Action == Skip && r.Used > 0:
		return ErrBegun
	case c.Action == Throw && (c.Count < event.Fewest || c.Count > event.Dice):
		return refusal.New(ErrCount.Key, "fewest", int(event.Fewest), "most", int(event.Dice))
	}
	return listed(r, c)
}

func (l ladder) choose(r Run, c Choice) Run {
	switch {
	case c.Action == Throw:
		return r.roll(c.Count)
	case r.Height == r.Event().Top():
		r.Phase = Landed // skipping the last height ends the event like any other way
		return r
	}
	return l.end(r)
}

func (ladder) land(r Run) Run {
	sum, dud := r.Event().Add(r.Thrown())
	if r.Sum = sum; dud || sum < r.Height {
		return r.fail()
	}
	return r.succeed(r.Height)
}

func (ladder) end(r Run) Run {
	switch {
	case r.Failed:
		return r.again()
	case r.Height == r.Event().Top():
		return r.finish()
	}
	return Run{Number: r.Number, Best: r.Best, Height: r.Height + HeightStep}
}
