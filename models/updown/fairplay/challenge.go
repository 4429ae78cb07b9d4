package fairplay

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"parlour/models/refusal"
)

// ErrWrongAnswer comes with a new question.
var ErrWrongAnswer = refusal.New("fair.challenge.wrong")

// Challenge is the seed of a question: which of these words are animals? It needs
// no sight, hearing, speed or arithmetic, and may be tried any number of times.
type Challenge int64

// A question has so many words of each kind.
const (
	AnimalsAsked = 3
	thingsAsked  = 5
)

var (
	animals = []string{"bear", "cat", "fox", "frog", "lion", "monkey", "octopus", "owl", "rabbit", "tiger", "whale", "wolf"}
	things  = []string{"bicycle", "book", "chair", "door", "hat", "lamp", "pencil", "shoe", "spoon", "window"}
)

// Word is one of a question's choices.
type Word struct {
	Key    string // in locales
	animal bool
}

// Words are the choices, in the order shown.
func (c Challenge) Words() []Word {
	chance := rand.New(rand.NewPCG(uint64(c), 0))
	var words []Word
	for _, i := range chance.Perm(len(animals))[:AnimalsAsked] {
		words = append(words, Word{Key: "animal." + animals[i], animal: true})
	}
	for _, i := range chance.Perm(len(things))[:thingsAsked] {
		words = append(words, Word{Key: "fair.thing." + things[i]})
	}
	chance.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

// Solved reports whether the ticked positions, from 0, are those of the animals.
func (c Challenge) Solved(ticked []string) bool {
	for i, word := range c.Words() {
		if word.animal != slices.Contains(ticked, strconv.Itoa(i)) {
			return false
		}
	}
	return true
}
