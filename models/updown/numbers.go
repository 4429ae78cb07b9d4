// Package updown holds the rules of Up and Down: a Game is the cards and the
// points, a Table the seats and the clock around it.
//
// Time and chance are passed in. Methods change their receiver, and one that
// returns a refusal has changed nothing.
package updown

import (
	"time"

	"parlour/models/shuffle"
)

// Points.
const (
	RightPoints = 10
	EvenPoints  = 50
	WrongPoints = -4
	StreakStep  = 5 // every so many right guesses in a row raise the multiplier by one
)

// Special cards.
const (
	DoubleFactor    = 2 // on a Double's gain and on its loss
	LeapRanks       = 3
	SpecialsPerGame = 2
	SpecialsPerDay  = 6
)

// What a host can choose.
const (
	MinSeats     = 2
	DefaultSeats = 8
	MaxSeats     = 12

	MinSeconds     = 5
	DefaultSeconds = 10
	MaxSeconds     = 30

	MaxNameLength = 40
)

// The table's clock.
const (
	WaitingTime  = 30 * time.Minute // then a table that nobody started or joined closes
	StartingTime = 3 * time.Second
	EntryTime    = 1500 * time.Millisecond
	ResultTime   = 15 * time.Second // at a public table; friends take as long as they like
	MaxLateness  = 3 * time.Second  // a deadline found later than this ran while the server was away
	MaxMisses    = 2                // countdowns missed in a row that free a seat
)

// MaxCards is how many cards are played before the dealer cannot draw.
const MaxCards = shuffle.DeckSize - shuffle.HandSize + 1

// Multiplier is the factor on the gain that brings a streak to this length.
func Multiplier(streak int) int { return 1 + streak/StreakStep }
