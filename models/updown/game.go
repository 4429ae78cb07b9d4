package updown

import (
	"cmp"
	"slices"

	"parlour/models/shuffle"
	"parlour/models/table"
)

// Game is one run through the deck. Its Recipe is secret until it is Over.
type Game struct {
	ID     string         `json:"id"`
	Recipe shuffle.Recipe `json:"recipe"`
	Cards  []shuffle.Card `json:"cards"` // those played so far
	Lives  []Life         `json:"lives"`
}

// Life is one player's part in a game. Nobody has two.
type Life struct {
	table.Player
	From  int    `json:"from"` // the index in Cards of the first card they faced
	Turns []Turn `json:"turns"`
}

// Turn is a guess and what it brought.
type Turn struct {
	Guess  Guess `json:"guess"`
	Points int   `json:"points"`
}

// Right reports whether the guess kept its player in.
func (t Turn) Right() bool { return t.Points > 0 || t.Guess == Pass }

// In reports whether every guess so far was right.
func (l Life) In() bool { return len(l.Turns) == 0 || l.Turns[len(l.Turns)-1].Right() }

// Streak is the number of turns won, which sets the multiplier. A special card that wins counts, and a Pass does not.
func (l Life) Streak() int {
	won := 0
	for _, turn := range l.Turns {
		if turn.Points > 0 {
			won++
		}
	}
	return won
}

// Points is the sum of all turns.
func (l Life) Points() int {
	sum := 0
	for _, turn := range l.Turns {
		sum += turn.Points
	}
	return sum
}

// TurnAt returns what the player did when facing the card at this index.
func (l Life) TurnAt(card int) (Turn, bool) {
	if card < l.From || card-l.From >= len(l.Turns) {
		return Turn{}, false
	}
	return l.Turns[card-l.From], true
}

// People is those who have a life in the game.
func (g *Game) People() []*table.Player {
	people := make([]*table.Player, len(g.Lives))
	for i := range g.Lives {
		people[i] = &g.Lives[i].Player
	}
	return people
}

// Life finds a player's part in the game, or nil.
func (g *Game) Life(player string) *Life {
	for i := range g.Lives {
		if g.Lives[i].ID == player {
			return &g.Lives[i]
		}
	}
	return nil
}

// In reports whether a player is in the game and not yet out.
func (g *Game) In(player string) bool {
	life := g.Life(player)
	return life != nil && life.In()
}

// Over reports whether the dealer cannot draw or all are out.
func (g *Game) Over() bool {
	return len(g.Cards) == MaxCards || len(g.Cards) > 0 && !slices.ContainsFunc(g.Lives, Life.In)
}

// Reveal plays the next card and judges everyone who is in; having no guess is
// a miss. Then those joiners who have had no life yet come in, to guess on the new card.
func (g *Game) Reveal(guesses map[string]Guess, joiners []table.Player) {
	g.reveal(g.Recipe.Order()[len(g.Cards)], guesses, joiners)
}

func (g *Game) reveal(next shuffle.Card, guesses map[string]Guess, joiners []table.Player) {
	index := len(g.Cards)
	for i := range g.Lives {
		if life := &g.Lives[i]; life.In() {
			guess := cmp.Or(guesses[life.ID], Missed)
			turn := Turn{Guess: guess, Points: guess.Loss()}
			if guess.Survives(g.Cards[index-1], next) {
				turn.Points = turn.Guess.Points(life.Streak() + 1)
			}
			life.Turns = append(life.Turns, turn)
		}
	}
	g.Cards = append(g.Cards, next)
	for _, player := range joiners {
		if g.Life(player.ID) == nil && len(g.Cards) < MaxCards {
			g.Lives = append(g.Lives, Life{Player: player, From: index})
		}
	}
}

// forfeit counts leaving as a wrong guess.
func (g *Game) forfeit(player string) {
	if life := g.Life(player); life != nil && life.In() {
		life.Turns = append(life.Turns, Turn{Guess: Left, Points: WrongPoints})
	}
}

// Standing is a life and its place, which equal points share.
type Standing struct {
	Life
	Place int
}

// Standings orders the lives by points, best first.
func (g *Game) Standings() []Standing {
	standings := make([]Standing, len(g.Lives))
	for i, life := range g.Lives {
		standings[i] = Standing{Life: life, Place: 1}
		for _, other := range g.Lives {
			if other.Points() > life.Points() {
				standings[i].Place++
			}
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return a.Place - b.Place })
	return standings
}
