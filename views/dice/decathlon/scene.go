package decathlon

import (
	"context"
	"slices"
	"strconv"

	"parlour/models/dice/decathlon"
	"parlour/models/dice/decathlon/coach"
	view "parlour/views/dice"
	"parlour/views/ui"
)

// fact is one figure on the board above the dice.
type fact struct{ label, value string }

func facts(ctx context.Context, run decathlon.Run) []fact {
	event := run.Event()
	figure := func(key string, n int8) fact { return fact{ui.T(ctx, key), ui.Number(ctx, int(n))} }
	of := func(key string, n, all int8) fact {
		return fact{ui.T(ctx, key), strconv.Itoa(int(min(n, all))) + "/" + strconv.Itoa(int(all))}
	}
	attempt, best := of("decathlon.fact.attempt", run.Used+1, decathlon.Attempts), figure("decathlon.fact.best", run.Best)
	switch {
	case event.Kind == decathlon.Sprint:
		return []fact{of("decathlon.fact.set", run.Set+1, event.Sets), figure("decathlon.fact.sum", run.Sum), figure("decathlon.fact.rethrows", run.Spare)}
	case event.Kind == decathlon.Ladder:
		return []fact{attempt, figure("decathlon.fact.height", run.Height), best}
	case run.RunUp:
		return []fact{attempt, of("decathlon.fact.run_up", run.Sum, decathlon.RunUpLimit), best}
	}
	return []fact{attempt, figure("decathlon.fact.sum", run.Sum), best}
}

// status says what to do, or how the attempt ended.
func status(ctx context.Context, run decathlon.Run) string {
	event := run.Event()
	_, dud := event.Add(run.Thrown())
	var key string
	switch ladder := event.Kind == decathlon.Ladder; {
	case run.Phase == decathlon.Ready && ladder && event.Fewest < event.Dice:
		key = "decathlon.say.how_many"
	case run.Phase == decathlon.Ready && ladder:
		key = "decathlon.say.bar"
	case run.Phase == decathlon.Ready:
		key = "decathlon.say.ready"
	case run.Phase == decathlon.Choosing && event.Kind == decathlon.Sprint && run.Spare == 0:
		key = "decathlon.say.no_rethrows"
	case run.Phase == decathlon.Choosing && event.Kind == decathlon.Sprint:
		key = "decathlon.say.sprint"
	case run.Phase == decathlon.Choosing && event.Kind == decathlon.Push:
		key = "decathlon.say.push"
	case run.Phase == decathlon.Choosing && run.RunUp:
		key = "decathlon.say.run_up"
	case run.Phase == decathlon.Choosing:
		key = "decathlon.pick." + event.Name
	case ladder && run.Hand == 0:
		key = "decathlon.say.top"
	case ladder && !run.Failed:
		key = "decathlon.say.cleared"
	case ladder && dud:
		key = "decathlon.say.knocked"
	case ladder:
		key = "decathlon.say.short"
	case run.Failed:
		key = "decathlon.foul." + event.Name
	default:
		key = "decathlon.say.scored"
	}
	return ui.T(ctx, key, "sum", int(run.Sum), "height", int(run.Height), "limit", decathlon.RunUpLimit)
}

// control is a button of the felt. All of an event's buttons keep their places, enabled or not.
type control struct {
	choice  decathlon.Choice
	label   string
	enabled bool
}

func controls(ctx context.Context, run decathlon.Run) []control {
	event, choosing := run.Event(), run.Phase == decathlon.Choosing
	button := func(choice decathlon.Choice, key string) control {
		allowed := run.Check(choice) == nil
		if allowed && choosing {
			return control{choice, view.Words(ctx, coach.Say(run, choice)), true}
		}
		return control{choice, ui.T(ctx, key, "height", int(run.Height)), allowed}
	}
	throw := button(decathlon.Choice{Action: decathlon.Throw}, "decathlon.do.throw")
	switch event.Kind {
	case decathlon.Sprint:
		return []control{throw, button(decathlon.Choice{Action: decathlon.Keep}, "decathlon.do.freeze")}
	case decathlon.Ladder:
		skip := button(decathlon.Choice{Action: decathlon.Skip}, "decathlon.do.skip")
		if event.Fewest < event.Dice {
			return []control{skip}
		}
		return []control{button(decathlon.Choice{Action: decathlon.Throw, Count: event.Dice}, "decathlon.do.throw"), skip}
	case decathlon.Freeze:
		if choosing {
			throw = control{decathlon.Choice{Action: decathlon.Keep}, ui.T(ctx, "decathlon.do.freeze_on"), run.Open()}
		}
	}
	return []control{throw, button(decathlon.Choice{Action: decathlon.Stop}, "decathlon.do.stop_idle")}
}

// look draws a die of the throw. One that cannot be frozen is dim, and one that does harm is red.
func (t *Table) look(run decathlon.Run, face int8) view.Look {
	look := view.Look{Face: int(face), Throw: t.Throws, Dim: run.Event().Kind == decathlon.Freeze && !run.Fits(face)}
	if worth := run.Event().Worth[face]; worth <= 0 && run.Event().Kind != decathlon.Freeze {
		look.Colours = &harmful
	}
	return look
}

// hold ticks a die that the player had ticked, that the coach would freeze, or that alone can be frozen.
func (t *Table) hold(ctx context.Context, run decathlon.Run, place int) view.Hold {
	value := strconv.Itoa(place)
	held := run.Fits(run.Faces[place])
	for other, face := range run.Thrown() {
		held = held && (other == place || !run.Fits(face))
	}
	switch {
	case t.Form.Typed.Has("pick") && t.Form.Value("version", "") == strconv.Itoa(t.Version):
		held = slices.Contains(t.Form.Typed["pick"], value)
	case t.Seated != nil && t.Seated.Held != nil:
		held = *t.Seated.Held>>place&1 == 1
	case t.Advice != nil:
		held = run.Freezes(t.Advice[0].Choice)>>place&1 == 1
	}
	return view.Hold{
		Name: "pick", Value: value, Position: place + 1, Tag: ui.T(ctx, "decathlon.do.freeze"),
		Held: held, Disabled: !run.Fits(run.Faces[place]) || t.watching(),
	}
}

// waiting is how many blank dice lie ready before a throw.
func waiting(run decathlon.Run) int {
	switch event := run.Event(); {
	case run.Hand > 0:
		return 0
	case event.Kind == decathlon.Push:
		return 1
	default:
		return int(min(event.Dice, 6))
	}
}
