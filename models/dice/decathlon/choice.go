package decathlon

import "parlour/models/refusal"

// Action is what a button does.
type Action string

// The actions.
const (
	Throw Action = "throw"  // begin an attempt, rethrow a set, add a die or try the bar
	Keep  Action = "freeze" // freeze the set or the chosen dice, and throw on
	Stop  Action = "stop"   // take all that the throw offers, and risk no more
	Skip  Action = "skip"   // let this height go by
	End   Action = "end"    // clear away the dice of a finished attempt
)

// Choice is an action with what it needs.
type Choice struct {
	Action Action `json:"do,omitempty"`
	Picked uint8  `json:"picked,omitempty"` // one bit for each die to freeze
	Count  int8   `json:"count,omitempty"`  // dice for a try at the bar
}

// Picks reports whether the die at this place in the throw is among the picked.
func (c Choice) Picks(place int) bool { return c.Picked>>place&1 == 1 }

// The refusals.
var (
	ErrNotNow     = refusal.New("decathlon.refused.not_now")
	ErrOver       = refusal.New("decathlon.refused.over")
	ErrNoRethrows = refusal.New("decathlon.refused.no_rethrows")
	ErrPickOne    = refusal.New("decathlon.refused.pick_one")
	ErrUnfit      = refusal.New("decathlon.refused.unfit")
	ErrOverstep   = refusal.New("decathlon.refused.overstep")
	ErrBegun      = refusal.New("decathlon.refused.begun")
	ErrCount      = refusal.New("decathlon.refused.count")
	ErrNoChoice   = refusal.New("decathlon.refused.no_choice")
	ErrDice       = refusal.New("decathlon.refused.dice")
)
