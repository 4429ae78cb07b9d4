package saved

import (
	"encoding/json"
	"reflect"
	"time"
)

// Kind is a Game as sync sees it, whatever its states and moves are.
type Kind interface {
	// Name is the Kind of its documents.
	Name() string

	// IsJournal reports whether a player's documents are one set of events, and not a game each.
	IsJournal() bool
	// IsRanked reports whether the game has a leaderboard.
	IsRanked() bool
	format() int
	same(a, b Move) bool
	extend(doc *Document, moves []Move, now time.Time) error
}

// Name is the Kind of the game's documents.
func (g Game[S, M]) Name() string { return g.Kind }

// IsJournal is Merges.
func (g Game[S, M]) IsJournal() bool { return g.Merges }

// IsRanked is Ranked.
func (g Game[S, M]) IsRanked() bool { return g.Ranked }

func (g Game[S, M]) format() int { return g.Format }

// same compares what two moves mean, since a device may spell the JSON differently.
func (g Game[S, M]) same(a, b Move) bool {
	var first, second M
	return json.Unmarshal(a.Data, &first) == nil && json.Unmarshal(b.Data, &second) == nil && reflect.DeepEqual(first, second)
}

// extend puts a device's moves through the rules.
func (g Game[S, M]) extend(doc *Document, moves []Move, now time.Time) error {
	state, err := g.State(doc)
	if err != nil {
		return err
	}
	for _, sent := range moves {
		var move M
		if json.Unmarshal(sent.Data, &move) != nil {
			return ErrUnreadable
		}
		at := time.UnixMilli(believed(sent.At, now))
		if state, err = g.Play(doc, state, sent.ID, move, at); err != nil {
			return err
		}
	}
	return nil
}
