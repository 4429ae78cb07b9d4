// Package leaderboard is the one list of who is best, in every game that has one.
package leaderboard

import (
	"context"
	"time"

	"parlour/models/nickname"
	"parlour/models/saved"
)

// Size is how many entries a leaderboard shows.
const Size = 100

// Entry is a line of a leaderboard: a player's total, or the result of one of their games.
type Entry struct {
	Place    int
	Player   string
	Nickname nickname.Nickname // for a total
	Score    int

	// These are for the result of a saved game.
	ID, Game string
	Name     string // as typed for that game, or empty
	At       time.Time
}

// Store keeps the leaderboards of saved games that were played wholly on the server.
type Store interface {
	// SaveFinished is saved.Store's SaveDocument for a game's last move. The results are entered with it, or not at all.
	SaveFinished(ctx context.Context, doc *saved.Document, expected int, results []saved.Result) error
	// TopScores lists a game's entries, the highest first, and of equal ones the earliest.
	TopScores(ctx context.Context, game string, limit int) ([]Entry, error)
	// Unfinished lists a player's ranked games that have no result yet, without their moves.
	Unfinished(ctx context.Context, owner, kind string) ([]*saved.Document, error)
}

// Number gives entries their places, from the first one's on.
func Number(entries []Entry, first int) []Entry {
	for i := range entries {
		entries[i].Place = first + i
	}
	return entries
}

// Rank is Number for a whole list in which equal scores share a place.
func Rank(entries []Entry) []Entry {
	for i := range Number(entries, 1) {
		if i > 0 && entries[i].Score == entries[i-1].Score {
			entries[i].Place = entries[i-1].Place
		}
	}
	return entries
}
