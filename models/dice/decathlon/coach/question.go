package coach

import (
	"slices"

	"parlour/models/dice"
	"parlour/models/dice/decathlon"
	"parlour/models/refusal"
	"parlour/models/typed"
)

// question reads a form about a game on a real table, and keeps its first fault.
type question struct {
	field func(name string) string
	err   error
}

// Read reads a position in an event. The fields that an event has no use for are ignored.
func Read(number int, field func(name string) string) (decathlon.Run, error) {
	q, run := question{field: field}, decathlon.Begin(number)
	event := run.Event()
	if event.Kind == decathlon.Sprint {
		run.Spare = q.number("rethrows", 0, decathlon.Rethrows, decathlon.Rethrows)
	} else {
		run.Used = q.number("attempt", 1, decathlon.Attempts, 1) - 1
		run.Best = q.number("best", 0, event.Top(), 0)
	}
	if event.Kind == decathlon.Ladder {
		run.Height = q.number("height", decathlon.FirstHeight, event.Top(), decathlon.FirstHeight)
		q.require(run.Height%decathlon.HeightStep == 0, "height", refusal.New("decathlon.ask.odd_height"))
		q.require(run.Best < run.Height, "best", refusal.New("decathlon.ask.best_above"))
		return run, q.err
	}
	run.RunUp = event.RunUp && field("stage") != "jump"
	frozen, thrown := q.dice("frozen"), q.dice("dice")
	q.require(len(thrown) > 0, "dice", refusal.New("decathlon.ask.no_dice"))
	if event.Kind == decathlon.Push && q.err == nil {
		frozen, thrown = thrown[:len(thrown)-1], thrown[len(thrown)-1:]
	}
	q.lay(&run, frozen, thrown)
	if q.err != nil {
		return run, q.err
	}
	var faces [decathlon.MaxDice]int8
	run.Hand = int8(copy(faces[:], thrown))
	return run.Land(faces), nil
}

// lay sets the frozen dice aside, if they and the thrown ones are the event's dice.
func (q *question) lay(run *decathlon.Run, frozen, thrown []int8) {
	event := run.Event()
	size, all := int(event.Dice), len(frozen)+len(thrown)
	sum, dud := event.Add(frozen)
	run.Sum = sum
	switch {
	case event.Kind == decathlon.Sprint:
		run.Set = int8(len(frozen) / size)
		q.require(len(frozen)%size == 0 && run.Set < event.Sets, "frozen", refusal.New("decathlon.ask.whole_sets", "size", size, "most", int(event.Sets-1)))
		q.require(len(thrown) == size, "dice", refusal.New("decathlon.ask.set_size", "count", size))
	case event.Kind == decathlon.Push:
		run.Set = int8(len(frozen))
		q.require(!dud, "dice", refusal.New("decathlon.ask.fouled"))
	case event.RunUp && !run.RunUp:
		q.require(all <= size, "dice", refusal.New("decathlon.ask.too_many", "most", size))
	default:
		q.require(!dud, "frozen", decathlon.ErrUnfit)
		q.require(!run.RunUp || sum <= decathlon.RunUpLimit, "frozen", refusal.New(decathlon.ErrOverstep.Key, "sum", int(sum), "limit", decathlon.RunUpLimit))
		q.require(all == size, "dice", refusal.New("decathlon.ask.all_dice", "want", size, "have", all))
	}
}

func (q *question) require(holds bool, field string, otherwise error) {
	if !holds && q.err == nil {
		q.err = refusal.InField(field, otherwise)
	}
}

func (q *question) number(field string, least, most, fallback int8) int8 {
	number, err := typed.OptionalNumber(q.field(field), int(least), int(most), int(fallback))
	q.require(err == nil, field, err)
	return int8(number)
}

func (q *question) dice(field string) []int8 {
	read, err := dice.ReadFaces(q.field(field))
	q.require(err == nil, field, err)
	q.require(len(read) <= decathlon.MaxDice, field, refusal.New("decathlon.ask.too_many", "most", decathlon.MaxDice))
	if q.err != nil {
		return nil
	}
	faces := make([]int8, len(read))
	for i, face := range read {
		faces[i] = int8(face)
	}
	return faces
}

// Reveals reports whether advice on one position is advice on what any of a game's players faces now,
// or will face once the dice on show are cleared away.
func Reveals(asked decathlon.Run, game *decathlon.Game) bool {
	event := int(asked.Number)
	if !game.Started() || game.Over() || !asked.Open() {
		return false
	}
	if event != game.Event && (event != game.Event+1 || !game.Run().Last()) {
		return false
	}
	return slices.ContainsFunc(game.Players, func(player decathlon.Player) bool { return alike(asked, player.Runs[event]) })
}

// alike asks for the same throw, the same sum in the shot put, or the same bar. The other details are too easily varied.
func alike(asked, run decathlon.Run) bool {
	if run.Phase == decathlon.Landed {
		run = run.Choose(decathlon.Choice{Action: decathlon.End})
	}
	switch {
	case run.Phase == decathlon.Done || !run.Open():
		return false
	case asked.Event().Kind == decathlon.Push:
		return asked.Sum == run.Sum
	}
	return asked.Height == run.Height && slices.Equal(sorted(asked.Thrown()), sorted(run.Thrown()))
}
