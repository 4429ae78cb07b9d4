package cotuong

import (
	"parlour/models/cotuong/board"
	"parlour/models/refusal"
	"parlour/models/table"
)

// The refusals of a game by link.
var (
	ErrNotYourTurn = refusal.New("cotuong.not_your_turn")
	ErrNoOpponent  = refusal.New("cotuong.no_opponent")
	ErrNoTakeback  = refusal.New("cotuong.no_takeback")
	ErrDeclined    = refusal.New("cotuong.link.declined")
)

// MatchKind names games by link in the database.
const MatchKind = "cotuong"

// MatchSide is what a match keeps for one of its two seats.
type MatchSide struct {
	Settings Settings `json:"settings"`
	Asking   bool     `json:"asking,omitempty"`   // wants their last move back
	Declined bool     `json:"declined,omitempty"` // asked in vain, and cannot again before the next move
}

// Match is a game at a table for two, whose seats are numbered as the sides are.
type Match struct {
	table.Table
	Game  Game         `json:"game"`
	Sides [2]MatchSide `json:"sides"`
}

// NewMatch seats the host and leaves the other side to whoever follows the link.
func NewMatch(id string, game Game, host table.Player, side board.Side, settings Settings) *Match {
	return &Match{Table: table.New(id, MatchKind, 2, host, int(side)), Game: game, Sides: [2]MatchSide{{Settings: settings}, {Settings: settings}}}
}

// SideOf finds a player's side.
func (m *Match) SideOf(player string) (side board.Side, seated bool) {
	if seat := m.SeatOf(player); seat != nil {
		return board.Side(seat.Number), true
	}
	return board.Red, false
}

// Waiting reports whether a seat is still free.
func (m *Match) Waiting() bool { return m.Stage == table.Waiting }

// Advance begins the game when both are seated, and ends the table with it.
func (m *Match) Advance(table.Moment) {
	if m.Waiting() && m.Full() {
		m.Stage = table.Playing
	}
	if m.Stage == table.Playing && m.Game.Over() {
		m.Finish(m.Game)
	}
}

// Leave withdraws an invitation, or gives a running game up.
func (m *Match) Leave(player string, at table.Moment) {
	if m.Resign(player) != nil {
		m.Table.Leave(player, at)
	}
}

// Export is the game's moves.
func (m *Match) Export() any { return m.Game }

// Move plays a move, in ICCS or the player's notation. The host may open before
// the friend arrives. Moving on withdraws or declines a takeback.
func (m *Match) Move(player, text string) error {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return table.ErrNotSeated
	case m.Game.Over():
		return ErrOver
	case m.Game.Turn() != side:
		return ErrNotYourTurn
	}
	move, err := m.Game.Read(text, m.Sides[side].Settings.Notation)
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
	return !m.Waiting() && !m.Game.Over() && !m.Sides[side].Declined && (len(plies) > 1 || len(plies) == 1 && plies[0].Side == side)
}

// AskTakeback asks the opponent for the player's last move back.
func (m *Match) AskTakeback(player string) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	if m.Sides[side].Declined {
		return ErrDeclined
	}
	if !m.CanAsk(side) {
		return ErrNoUndo
	}
	m.Sides[side].Asking = true
	return nil
}

// AnswerTakeback grants or declines the opponent's request. Granting it also takes back any reply.
func (m *Match) AnswerTakeback(player string, grant bool) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	asker := &m.Sides[side.Other()]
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
		return table.ErrNotSeated
	}
	m.Sides[side].Settings = settings
	return nil
}

// Again opens the rematch: the same start, with sides exchanged.
func (m *Match) Again(player string, at table.Moment) error {
	return m.Rematch(player, at, func(next table.Table) table.Game {
		next.Seats[0].Player, next.Seats[1].Player = next.Seats[1].Player, next.Seats[0].Player
		next.Stage = table.Playing
		return &Match{Table: next, Game: NewGame(m.Game.Start), Sides: [2]MatchSide{m.Sides[1], m.Sides[0]}}
	})
}

// playing returns the player's side in a game that has two players and is not over.
func (m *Match) playing(player string) (board.Side, error) {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return side, table.ErrNotSeated
	case m.Game.Over():
		return side, ErrOver
	}
	return side, unless(!m.Waiting(), ErrNoOpponent)
}

func (m *Match) goOn(game Game) {
	game.undone = nil
	m.Game = game
	for i := range m.Sides {
		m.Sides[i].Asking, m.Sides[i].Declined = false, false
	}
}
