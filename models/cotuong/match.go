package cotuong

import (
	"cmp"
	"slices"
	"time"

	"parlour/models/cotuong/board"
	"parlour/models/rating"
	"parlour/models/refusal"
	"parlour/models/table"
)

// The refusals of a game by link.
var (
	ErrNotYourTurn = refusal.New("cotuong.not_your_turn")
	ErrNoOpponent  = refusal.New("cotuong.no_opponent")
	ErrNoTakeback  = refusal.New("cotuong.no_takeback")
	ErrDeclined    = refusal.New("cotuong.link.declined")
	ErrNoOffer     = refusal.New("cotuong.draw.no_offer")
	ErrOffered     = refusal.New("cotuong.draw.too_soon")
	ErrBegun       = refusal.New("cotuong.abort.too_late")
)

// MatchKind names games between two devices in the database.
const MatchKind = "cotuong"

// Rated is the option of a match that counts for its players' ratings, if both have accounts.
const Rated = "rated"

// A game on the clock is aborted if a first move takes longer than this. Friends may still be sending the link around.
const firstMoveTime, firstMoveTimeByLink = 45 * time.Second, 10 * time.Minute

// challengeTime is how long a live challenge waits in the lobby.
const challengeTime = 30 * time.Minute

// MatchSide is what a match keeps for one of its two seats.
type MatchSide struct {
	Settings Settings `json:"settings"`
	Asking   bool     `json:"asking,omitempty"`   // wants their last move back
	Declined bool     `json:"declined,omitempty"` // asked in vain, and cannot again before the next move
	Offering bool     `json:"offering,omitempty"` // a draw
	OfferAt  int      `json:"offer_at,omitempty"` // the ply from which they may offer one again

	Rating rating.Rating `json:"rating,omitzero"` // before a rated game; set by the store
	Gain   int           `json:"gain,omitempty"`  // by it
}

// Match is a game at a table for two, whose seats are numbered as the sides are.
type Match struct {
	table.Table
	Game  Game         `json:"game"`
	Sides [2]MatchSide `json:"sides"`
	Given int          `json:"given,omitempty"` // the plies that were pasted, and not played here
}

// NewMatch seats the host and leaves the other side to whoever follows the link.
func NewMatch(id string, game Game, host table.Player, side board.Side, settings Settings) *Match {
	return &Match{Table: table.New(id, MatchKind, 2, host, int(side)), Game: game, Given: len(game.Plies), Sides: [2]MatchSide{{Settings: settings}, {Settings: settings}}}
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

// Rated reports whether the game counts for ratings or, while a seat is free, is meant to.
func (m *Match) Rated() bool { return m.Options[Rated] > 0 }

// Suits reports whether a challenge is what a player asks for. With a guest no game is rated, so they suit either sort.
func (m *Match) Suits(asked table.Options, account bool) bool {
	sameClock := m.Options.TurnTime() == asked.TurnTime() && m.Options[table.Increment] == asked[table.Increment]
	return sameClock && (!account || !m.Seats[0].HasAccount() || m.Options[Rated] == asked[Rated])
}

// Begun reports whether both sides have moved. Until then no clock runs, and either may abort.
func (m *Match) Begun() bool { return len(m.Game.Plies) >= m.Given+2 }

// Advance begins the game when both are there, times each move, and ends the table with the game.
func (m *Match) Advance(at table.Moment) {
	switch {
	case m.Ready():
		m.begin()
	case m.Waiting() && m.Public:
		m.challenge(at)
	case m.Stage == table.Playing && m.Due(at.Now):
		m.loseOnTime()
	}
	switch side := int(m.Game.Turn()); {
	case m.Stage != table.Playing:
	case m.Game.Over():
		if red, counts := m.Game.Outcome().Result.Score(); counts {
			m.Seats[board.Red].Score += red
			m.Seats[board.Black].Score += 1 - red
		}
		m.Finish(m.Game)
	case !m.Turn.IsZero():
	case !m.Options.HasClock():
		m.BeginTurn(side, m.Options.TurnTime(), at.Now)
	case m.Begun():
		m.StartClock(side, at.Now)
	case m.Public:
		m.BeginTurn(side, firstMoveTime, at.Now)
	default:
		m.BeginTurn(side, firstMoveTimeByLink, at.Now)
	}
}

func (m *Match) begin() {
	m.Stage = table.Playing
	m.EndTurn()
	if m.Options.HasClock() {
		m.SetClocks()
	}
	if !m.Seats[0].HasAccount() || !m.Seats[1].HasAccount() {
		delete(m.Options, Rated)
	}
}

// challenge takes a live one out of the lobby when its player has gone.
func (m *Match) challenge(at table.Moment) {
	wait := table.UntimedTurn
	if m.Options.Live() {
		wait = challengeTime
	}
	if m.Deadline.IsZero() {
		m.Deadline = at.Now.Add(wait)
	}
	if m.Due(at.Now) || m.Options.Live() && m.Seats[0].Presence == table.Away {
		m.Close(at)
	}
}

func (m *Match) loseOnTime() {
	if m.Game.conceded = lostBy(m.Game.Turn(), Timeout); !m.Begun() {
		m.Game.conceded = Outcome{Aborted, Void}
	} else {
		m.SeatAt(int(m.Game.Turn())).Clock = 0
	}
	m.goOn(m.Game)
}

// Leave withdraws an invitation, or gives a running game up.
func (m *Match) Leave(player string, at table.Moment) {
	if m.Abort(player) != nil && m.Resign(player, at) != nil {
		m.Table.Leave(player, at)
	}
}

// Abort ends a game without a result, before both have moved.
func (m *Match) Abort(player string) error {
	if _, err := m.playing(player); err != nil || m.Begun() {
		return cmp.Or(err, error(ErrBegun))
	}
	m.Game.conceded = Outcome{Aborted, Void}
	m.goOn(m.Game)
	return nil
}

// offerPause is how many plies must pass between two offers of a draw by one side.
const offerPause = 6

// MayOffer reports whether a side may offer a draw.
func (m *Match) MayOffer(side board.Side) bool {
	return m.Stage == table.Playing && m.Begun() && len(m.Game.Plies) >= m.Sides[side].OfferAt
}

// OfferDraw offers a draw, or accepts the opponent's offer.
func (m *Match) OfferDraw(player string, at table.Moment) error {
	side, err := m.playing(player)
	switch {
	case err != nil:
		return err
	case m.Sides[side.Other()].Offering:
		m.end(Outcome{Agreed, Draw}, at)
	case !m.MayOffer(side):
		return ErrOffered
	default:
		m.Sides[side].Offering, m.Sides[side].OfferAt = true, len(m.Game.Plies)+offerPause
	}
	return nil
}

// AnswerDraw accepts or declines the opponent's offer.
func (m *Match) AnswerDraw(player string, accept bool, at table.Moment) error {
	side, err := m.playing(player)
	if err != nil || !m.Sides[side.Other()].Offering {
		return cmp.Or(err, error(ErrNoOffer))
	}
	if m.Sides[side.Other()].Offering = false; accept {
		m.end(Outcome{Agreed, Draw}, at)
	}
	return nil
}

func (m *Match) end(outcome Outcome, at table.Moment) {
	m.StopClock(at.Now, 0, false)
	m.Game.conceded = outcome
	m.goOn(m.Game)
}

// Concerns reports whether the engine's word on a position would help in this match, if it is rated
// and running: the position is the one on the board, or a move before or after it.
func (m *Match) Concerns(asked *board.Position) bool {
	if !m.Rated() || m.Stage != table.Playing {
		return false
	}
	now := m.Game.Position()
	near := []board.Position{*now, *m.Game.PositionAt(max(0, len(m.Game.Plies)-1))}
	for _, move := range now.LegalMoves() {
		near = append(near, now.After(move))
	}
	return slices.ContainsFunc(near, func(p board.Position) bool { return p.Grid() == asked.Grid() })
}

// Export is the game's moves.
func (m *Match) Export() any { return m.Game }

// Move plays a move, in ICCS or the player's notation. The host may open before
// the friend arrives. Moving on withdraws or declines a takeback, and declines a draw.
// Thought is how long the player's page says that they took, or 0.
func (m *Match) Move(player, text string, thought time.Duration, at table.Moment) error {
	side, seated := m.SideOf(player)
	switch {
	case !seated:
		return table.ErrNotSeated
	case m.Game.Over():
		return ErrOver
	case m.Game.Turn() != side:
		return ErrNotYourTurn
	case m.Waiting() && m.Public:
		return ErrNoOpponent
	}
	move, err := m.Game.Read(text, m.Sides[side].Settings.Notation)
	if err != nil {
		return err
	}
	game, err := m.Game.Play(move)
	if err != nil {
		return err
	}
	if m.Arrive(player); !m.StopClock(at.Now, thought, true) {
		m.loseOnTime()
		return nil
	}
	m.Sides[side.Other()].Offering = false
	m.goOn(game)
	return nil
}

// CanAsk reports whether a side has a move that it could ask to take back.
func (m *Match) CanAsk(side board.Side) bool {
	plies := m.Game.Plies
	return !m.Waiting() && !m.Game.Over() && !m.Rated() && !m.Sides[side].Declined && (len(plies) > 1 || len(plies) == 1 && plies[0].Side == side)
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
func (m *Match) AnswerTakeback(player string, grant bool, at table.Moment) error {
	side, err := m.playing(player)
	if err != nil {
		return err
	}
	asker := &m.Sides[side.Other()]
	if !asker.Asking {
		return ErrNoTakeback
	}
	if asker.Asking, asker.Declined = false, !grant; grant {
		m.StopClock(at.Now, 0, false)
		game := m.Game.Undo()
		if game.Turn() == side {
			game = game.Undo()
		}
		m.goOn(game)
	}
	return nil
}

// Resign gives the game up, whoever is to move.
func (m *Match) Resign(player string, at table.Moment) error {
	side, err := m.playing(player)
	if err == nil {
		m.end(lostBy(side, Resigned), at)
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
		slices.Reverse(next.Seats)
		next.Seats[0].Number, next.Seats[1].Number = 0, 1
		sides := [2]MatchSide{{Settings: m.Sides[1].Settings}, {Settings: m.Sides[0].Settings}}
		return &Match{Table: next, Game: NewGame(m.Game.Start), Sides: sides}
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
