package table

import (
	"cmp"
	"time"
)

// The Options that time a game in which players take turns. With neither, a turn may take UntimedTurn.
const (
	Seconds   = "seconds"   // for each move, or with Increment for all of a player's
	Increment = "increment" // the seconds that a move adds to a chess clock
	Days      = "days"      // for each move
)

const (
	// UntimedTurn keeps anybody from stalling a table for ever.
	UntimedTurn = 14 * day
	// ComputerPause lets people follow what a computer player does.
	ComputerPause = time.Second
	// MaxMisses in a row make the computer play for somebody until they are back.
	MaxMisses = 2
	// MaxLag is the most time that a chess clock gives back for a slow connection. Each move restores lagPerMove of it.
	MaxLag, lagPerMove = 2 * time.Second, 500 * time.Millisecond

	day = 24 * time.Hour
	// A turn that may take longer than this is not played live.
	longestLiveTurn = 12 * time.Hour
)

// Turn is whom a game waits for. It is zero between one turn and the next.
type Turn struct {
	Seat    int       `json:"seat"`
	Player  string    `json:"player,omitempty"` // "" while the computer plays
	Since   time.Time `json:"since"`
	Clocked bool      `json:"clocked,omitempty"` // the seat's chess clock is running
}

// IsZero keeps a table without a turn short in JSON.
func (t Turn) IsZero() bool { return t.Since.IsZero() }

// TurnTime is how long a move may take.
func (o Options) TurnTime() time.Duration {
	return cmp.Or(time.Duration(o[Days])*day, time.Duration(o[Seconds])*time.Second, UntimedTurn)
}

// Live reports whether the players stay at the table, and do not play over days.
func (o Options) Live() bool { return o.TurnTime() <= longestLiveTurn }

// WaitsFor reports whether the table cannot go on without this player.
func (t *Table) WaitsFor(player string) bool {
	seat := t.SeatOf(player)
	return seat != nil && (t.Turn.Player == player || seat.Awaited)
}

// BeginTurn waits so long for a seat's move.
func (t *Table) BeginTurn(number int, limit time.Duration, now time.Time) {
	t.Turn, t.Deadline = Turn{Seat: number, Player: t.SeatAt(number).ID, Since: now}, now.Add(limit)
}

// EndTurn follows a move.
func (t *Table) EndTurn() { t.Turn, t.Deadline = Turn{}, time.Time{} }

// Unattended reports whether the computer plays in this seat, as its own or for somebody who has gone.
func (s Seat) Unattended() bool { return s.Computer > 0 || s.Left || s.Misses >= MaxMisses }

// TakeTurns keeps a game going in which the computer plays for whoever is too slow. Turn says whose
// move it is, or -1 at the end. Play makes that move at a strength; if it does not, it is asked again.
func (t *Table) TakeTurns(now time.Time, turn func() int, play func(strength int)) {
	standingIn := -1 // a turn that the computer has taken over, it finishes
	if seat := t.SeatAt(t.Turn.Seat); !t.Turn.IsZero() && (t.Due(now) || seat.Left && t.Turn.Player != "") {
		if t.Turn.Player != "" {
			seat.Misses++
		}
		standingIn = seat.Number
		play(max(seat.Computer, 1))
		t.EndTurn()
	}
	switch next := turn(); {
	case next < 0 || !t.Turn.IsZero():
	case t.SeatAt(next).Unattended() || next == standingIn && len(t.Seats) > 1:
		t.BeginTurn(next, ComputerPause, now)
		t.Turn.Player = ""
	default:
		t.BeginTurn(next, t.Options.TurnTime(), now)
	}
}

// SetClocks puts the starting time on every seat's chess clock.
func (t *Table) SetClocks() {
	for i := range t.Seats {
		t.Seats[i].Clock = t.Options.TurnTime()
	}
}

// StartClock begins a turn on a chess clock. The flag falls once not even a slow connection could bring a move in time.
func (t *Table) StartClock(number int, now time.Time) {
	seat := t.SeatAt(number)
	t.BeginTurn(number, seat.Clock+MaxLag-seat.Lag, now)
	t.Turn.Clocked = true
}

// StopClock ends a turn, and reports whether that was in time. Thought is how long the player's page
// says that they took, or 0. The rest was spent on the way, and is not charged as far as their lag allows.
func (t *Table) StopClock(now time.Time, thought time.Duration, moved bool) (inTime bool) {
	defer t.EndTurn()
	if !t.Turn.Clocked {
		return !t.Due(now)
	}
	seat, taken := t.SeatAt(t.Turn.Seat), now.Sub(t.Turn.Since)
	var lag time.Duration
	if thought > 0 {
		lag = max(0, min(taken-thought, MaxLag-seat.Lag))
	}
	seat.Clock, seat.Lag = max(0, seat.Clock-taken+lag), max(0, seat.Lag+lag-lagPerMove)
	if seat.Clock > 0 && moved {
		seat.Clock += time.Duration(t.Options[Increment]) * time.Second
	}
	return seat.Clock > 0
}

// TimeLeft is what a seat's clock shows.
func (t *Table) TimeLeft(number int, now time.Time) time.Duration {
	seat := t.SeatAt(number)
	switch running := !t.Turn.IsZero() && t.Turn.Seat == number; {
	case running && t.Turn.Clocked:
		return max(0, seat.Clock-now.Sub(t.Turn.Since))
	case t.Stage != Waiting && t.Options.HasClock():
		return seat.Clock
	case running:
		return max(0, t.Deadline.Sub(now))
	}
	return t.Options.TurnTime()
}

// HasClock reports whether the game is played with a chess clock.
func (o Options) HasClock() bool {
	_, has := o[Increment]
	return has
}

// Resume begins a live turn again, so that nobody loses by a clock that ran while the server was away. A longer one gets an hour at least.
func (t *Table) Resume(now time.Time) {
	switch limit := t.Deadline.Sub(t.Turn.Since); {
	case t.Turn.IsZero():
	case limit <= longestLiveTurn:
		t.Turn.Since, t.Deadline = now, now.Add(limit)
	case t.Deadline.Before(now.Add(time.Hour)):
		t.Deadline = now.Add(time.Hour)
	}
}

// Excuse resumes a turn whose time is up, if late in it the server could not take moves.
func (t *Table) Excuse(trouble, now time.Time) {
	if t.Due(now) && trouble.After(t.Turn.Since) && trouble.After(t.Deadline.Add(-time.Hour)) {
		t.Resume(now)
	}
}
