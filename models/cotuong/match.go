package cotuong

import (
	"parlour/models/cotuong/board"
	"parlour/models/nickname"
	"parlour/models/refusal"
)

// The refusals of a game by link.
var (
	ErrSeatsTaken   = refusal.New("cotuong.seats_taken")
	ErrNotSeated    = refusal.New("cotuong.not_seated")
	ErrNotYourTurn  = refusal.New("cotuong.not_your_turn")
	ErrNoOpponent   = refusal.New("cotuong.no_opponent")
	ErrNoTakeback   = refusal.New("cotuong.no_takeback")
	ErrDeclined     = refusal.New("cotuong.link.declined")
	ErrStillPlaying = refusal.New("cotuong.still_playing")
)

// Seat is one side of a match. It is free while Player is empty.
type Seat struct {
	Player   string            `json:"player"`
	Nickname nickname.Nickname `json:"nickname"`
	Settings Settings          `json:"settings"`
	Asking   bool              `json:"asking,omitempty"`   // wants their last move back
	Declined bool              `json:"declined,omitempty"` // asked in vain, and cannot again before the next move
}

// Match is a game by link between two devices. A refused action changes nothing.
type Match struct {
	ID        string  `json:"-"`
	Version   int     `json:"-"` // the store raises it with every change
	UpdatedMs int64   `json:"-"`
	Game      Game    `json:"-"`
	Seats     [2]Seat `json:"seats"`          // by side
	Next      string  `json:"next,omitempty"` // the id of the rematch, once either player wants one
}

// NewMatch seats the host and leaves the other side to whoever follows the link.
func NewMatch(id string, game Game, host Seat, side board.Side) *Match {
	match := &Match{ID: id, Game: game}
	match.Seats[side], match.Seats[side.Other()].Settings = host, host.Settings
	return match
}

// SideOf finds a player's seat.
func (m *Match) SideOf(player string) (side board.Side, seated bool) {
	for _, side := range sides {
		if player != "" && m.Seats[side].Player == player {
			return side, true
		}
	}
	return board.Red, false
}

// Waiting reports whether a seat is still free.
func (m *Match) Waiting() bool {
	return m.Seats[board.Red].Player == "" || m.Seats[board.Black].Player == ""
}

// Join takes the free seat. Joining again changes nothing.
func (m *Match) Join(player string, name nickname.Nickname) error {
	if _, seated := m.SideOf(player); seated {
		return nil
	}
	for i := range m.Seats {
		if seat := &m.Seats[i]; seat.Player == "" {
			seat.Player, seat.Nickname = player, name
			return nil
		}
	}
	return ErrSeatsTaken
}

// Move plays a move, in ICCS or the player's notation. The host may open before
// the friend arrives. Moving on withdraws or declines a takeback.
func (m *Match) Move(player, text string) error {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return ErrNotSeated
	case m.Game.Over():
		return ErrOver
	case m.Game.Turn() != side:
		return ErrNotYourTurn
	}
	move, err := m.Game.Read(text, m.Seats[side].Settings.Notation)
	if err != nil {
		return err
	}
	game, err := m.Game.Play(move)
	if err == nil {
		m.goOn(game)
	}
	return err
}

// CanAsk reports whether a side has a move that it could ask to take back.
func (m *Match) CanAsk(side board.Side) bool {
	plies := m.Game.Plies
	return !m.Waiting() && !m.Game.Over() && !m.Seats[side].Declined && (len(plies) > 1 || len(plies) == 1 && plies[0].Side == side)
}

// AskTakeback asks the opponent for the player's last move back.
func (m *Match) AskTakeback(player string) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	if m.Seats[side].Declined {
		return ErrDeclined
	}
	if !m.CanAsk(side) {
		return ErrNoUndo
	}
	m.Seats[side].Asking = true
	return nil
}

// AnswerTakeback grants or declines the opponent's request. Granting it also takes back any reply.
func (m *Match) AnswerTakeback(player string, grant bool) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	asker := &m.Seats[side.Other()]
	if !asker.Asking {
		return ErrNoTakeback
	}
	if asker.Asking, asker.Declined = false, !grant; grant {
		game := m.Game.Undo()
		if game.Turn() == side {
			game = game.Undo()
		}
		m.goOn(game)
	}
	return nil
}

// Resign gives the game up, whoever is to move.
func (m *Match) Resign(player string) error {
	side, err := m.playing(player)
	if err == nil {
		m.Game.conceded = lostBy(side, Resigned)
		m.goOn(m.Game)
	}
	return err
}

// Configure replaces one player's settings.
func (m *Match) Configure(player string, settings Settings) error {
	side, seated := m.SideOf(player)
	if !seated {
		return ErrNotSeated
	}
	m.Seats[side].Settings = settings
	return nil
}

// Rematch sets Next to id, unless the opponent was quicker. The store then makes the Successor.
func (m *Match) Rematch(player, id string) error {
	switch _, seated := m.SideOf(player); {
	case !seated:
		return ErrNotSeated
	case !m.Game.Over():
		return ErrStillPlaying
	case m.Next == "":
		m.Next = id
	}
	return nil
}

// Successor is the rematch: the same start, with sides exchanged.
func (m *Match) Successor() *Match {
	return &Match{ID: m.Next, Game: NewGame(m.Game.Start), Seats: [2]Seat{m.Seats[1], m.Seats[0]}}
}

// playing returns the player's side in a game that has two players and is not over.
func (m *Match) playing(player string) (board.Side, error) {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return side, ErrNotSeated
	case m.Game.Over():
		return side, ErrOver
	}
	return side, unless(!m.Waiting(), ErrNoOpponent)
}

func (m *Match) goOn(game Game) {
	game.undone = nil
	m.Game = game
	for i := range m.Seats {
		m.Seats[i].Asking, m.Seats[i].Declined = false, false
	}
}
