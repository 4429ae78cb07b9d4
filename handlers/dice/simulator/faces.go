package simulator

import (
	"slices"
	"time"

	"parlour/handlers/dice/games"
	"parlour/handlers/solo"
	"parlour/models/dice"
	"parlour/models/saved"
)

// thrown is a move of Yahtzee, which keeps its new faces in one field, or of Decathlon, which keeps them in the other.
type thrown struct{ Thrown, Dice []int }

// faceCounts reads each game's documents as a journal of the faces that fell in them.
func faceCounts(deps solo.Deps) (journals []*solo.Journal[dice.Counts, thrown]) {
	for _, kind := range games.Kinds {
		journals = append(journals, solo.NewJournal(deps, saved.Game[dice.Counts, thrown]{
			Kind: kind, Start: func() dice.Counts { return dice.Counts{} },
			Apply: func(counts dice.Counts, move thrown, _ time.Time) dice.Counts {
				for _, face := range slices.Concat(move.Thrown, move.Dice) {
					counts.Add(6, face, 1)
				}
				return counts
			},
		}))
	}
	return journals
}
