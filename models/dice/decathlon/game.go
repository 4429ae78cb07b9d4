package decathlon

import "parlour/models/dice"

// Player is one of those who share the device.
type Player struct {
	Runs  [len(Events)]Run
	Lots  []int8 // the dice that gave the player a place in this event's order
	Marks []Mark // this event's attempts so far
}

// Mark is how an attempt ended.
type Mark struct {
	Score  int8 // or the height tried
	Failed bool
}

// Total is the player's score over all events so far.
func (p *Player) Total() int {
	total := 0
	for _, run := range p.Runs {
		total += int(run.Best)
	}
	return total
}

// Decision is a choice that a player made, kept for the review.
type Decision struct {
	Seat   int
	Run    Run
	Choice Choice
}

// Game is the ten events for one to six players.
type Game struct {
	Names     dice.Names
	Players   []Player
	Event     int      // being played; len(Events) when the game is over
	Order     []int    // the seats, as they take turns in this event
	Frozen    [][]int8 // the dice set aside before the last throw, in the groups they were frozen in
	Throws    int      // so far, which tells a new throw from the same one shown again
	Decisions []Decision
	Hinted    bool // the coach was asked at some time
	HintOpen  bool // and about the present position
}

// Started reports whether the game has players.
func (g *Game) Started() bool { return len(g.Players) > 0 }

// Over reports whether every event has been played.
func (g *Game) Over() bool { return g.Event == len(Events) }

// Seat is whose turn it is: the first in the order among those who are furthest behind. It is -1 if there is nobody.
func (g *Game) Seat() int {
	next := -1
	for _, seat := range g.Order {
		run := g.Players[seat].Runs[g.Event]
		if run.Phase != Done && (next < 0 || run.round() < g.Players[next].Runs[g.Event].round()) {
			next = seat
		}
	}
	return next
}

// Run is the position of the player whose turn it is, in a game that is under way.
func (g *Game) Run() Run { return g.Players[g.Seat()].Runs[g.Event] }

// Winners are the seats with the highest total.
func (g *Game) Winners() []int {
	var winners []int
	for seat := range g.Players {
		switch total := g.Players[seat].Total(); {
		case winners == nil || total > g.Players[winners[0]].Total():
			winners = []int{seat}
		case total == g.Players[winners[0]].Total():
			winners = append(winners, seat)
		}
	}
	return winners
}

func (g *Game) start(names dice.Names, die func() int8) {
	g.Names, g.Players = names, make([]Player, len(names))
	for seat := range names {
		for event := range Events {
			g.Players[seat].Runs[event] = Begin(event)
		}
	}
	g.draw(die)
}

// choose plays an allowed choice, with the throw and the change of event that may follow it.
func (g *Game) choose(choice Choice, die func() int8) {
	seat := g.Seat()
	player := &g.Players[seat]
	before := player.Runs[g.Event]
	g.Decisions, g.HintOpen = append(g.Decisions, Decision{seat, before, choice}), false

	run := before.Choose(choice)
	if frozen := before.Among(before.Freezes(choice), nil); run.Phase == Rolling && frozen != nil {
		g.Frozen = append(g.Frozen, frozen)
	}
	if choice.Action == End || before.RunUp && !run.RunUp {
		g.Frozen = nil
	}
	if run.Phase == Rolling {
		var faces [MaxDice]int8
		for place := range run.Hand {
			faces[place] = die()
		}
		run, g.Throws = run.Land(faces), g.Throws+1
	}
	if run.Phase == Landed && choice.Action != Skip {
		player.Marks = append(player.Marks, run.Mark())
	}
	player.Runs[g.Event] = run

	if g.Seat() < 0 {
		g.Event, g.Order = g.Event+1, nil
		if !g.Over() {
			g.draw(die)
		}
	}
}

// Mark is the outcome of an attempt that has landed.
func (r Run) Mark() Mark {
	if r.Event().Kind == Ladder {
		return Mark{r.Height, r.Failed}
	}
	return Mark{r.Sum, r.Failed}
}
