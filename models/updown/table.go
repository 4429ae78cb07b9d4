package updown

import (
	"time"

	"parlour/models/refusal"
)

// Phase is what a table is doing.
type Phase string

// A table goes from Waiting to Starting, alternates Placing and Exchange until
// the game is Over, and then starts again. A Closed table is thrown away.
const (
	Waiting  Phase = "waiting"
	Starting Phase = "starting"
	Placing  Phase = "placing"
	Exchange Phase = "exchange"
	Over     Phase = "over"
	Closed   Phase = "closed"
)

// The reasons for which a table says no.
var (
	ErrFull          = refusal.New("updown.full")
	ErrNotSeated     = refusal.New("updown.not_seated")
	ErrNotHost       = refusal.New("updown.not_host")
	ErrStarted       = refusal.New("updown.already_started")
	ErrEntropyClosed = refusal.New("updown.entropy_closed")
	ErrEntropyGiven  = refusal.New("updown.entropy_given")
	ErrRoundOver     = refusal.New("updown.round_over")
	ErrNotIn         = refusal.New("updown.not_in")
	ErrPlayed        = refusal.New("updown.already_played")
)

// Settings are the host's choices.
type Settings struct {
	Seats   int    `json:"seats"`
	Seconds int    `json:"seconds"`
	Public  bool   `json:"public"`
	Name    string `json:"name,omitempty"` // only a table joined by link has a chosen name

	NoSpecials bool `json:"no_specials,omitempty"`
}

// Moment is the time, and the chance that a table would need if a game or a
// round began now. It serves one call: none begins two games or two rounds.
type Moment struct {
	Now    time.Time
	Seed   []byte
	GameID string
	Token  string
}

// Table is a lobby and the game being played in it.
type Table struct {
	ID       string    `json:"id"`
	Settings Settings  `json:"settings"`
	Host     string    `json:"host"`
	Phase    Phase     `json:"phase"`
	Deadline time.Time `json:"deadline"`
	Seats    []Seat    `json:"seats"` // the occupied ones, by number
	Queue    []Player  `json:"queue"` // joined during Placing; seated in the Exchange
	Game     Game      `json:"game"`
	LastGame string    `json:"last_game"` // the id of the newest finished game
	Round    Round     `json:"round"`
	Benched  []string  `json:"benched,omitempty"` // see Bench

	Pockets map[string]Pocket `json:"pockets,omitempty"` // by player; filled by the store
	Gifts   map[string]int    `json:"gifts,omitempty"`   // how many each player earned in the game that is over; set by the store

	Picks    map[string]Pick `json:"-"` // this round's, by player; stored as rows of their own
	Version  int             `json:"-"` // set by the store; grows with every change but a pick
	Revision int             `json:"-"` // set by the store; grows with every change and pick
}

// Round is one card's countdown.
type Round struct {
	Token  string    `json:"token"`
	Opened time.Time `json:"opened"`
}

// Pick is a card placed face down.
type Pick struct {
	Guess    Guess
	Reaction time.Duration
}

// NewTable opens a lobby with its host seated.
func NewTable(id string, settings Settings, host Player, now time.Time) *Table {
	if settings.Public {
		settings.Name = "" // strangers see a public table's name, and children are among them
	}
	table := &Table{ID: id, Settings: settings, Host: host.ID}
	table.seat(host)
	table.enter(Waiting, now)
	return table
}

// Start begins the first game. Only the host may.
func (t *Table) Start(player string, at Moment) error {
	if player != t.Host {
		return ErrNotHost
	}
	if t.Phase != Waiting {
		return ErrStarted
	}
	t.beginGame(at)
	return nil
}

// AddEntropy takes a seated player's one contribution to the shuffle.
func (t *Table) AddEntropy(player string, entropy []byte, now time.Time) error {
	seat := t.SeatOf(player)
	switch {
	case seat == nil:
		return ErrNotSeated
	case t.Phase != Starting || t.expired(now):
		return ErrEntropyClosed
	case seat.Entropy != nil:
		return ErrEntropyGiven
	}
	seat.Entropy = entropy
	return nil
}

// Play places a player's card in the round that the token names.
func (t *Table) Play(player, token string, guess Guess, at Moment) error {
	_, played := t.Picks[player]
	switch {
	case !t.Has(player):
		return ErrNotSeated
	case t.Phase != Placing || token != t.Round.Token || t.expired(at.Now):
		return ErrRoundOver
	case !t.Game.In(player):
		return ErrNotIn
	case played:
		return ErrPlayed
	case guess.Special() && t.Settings.NoSpecials:
		return ErrSpecialsOff
	case guess.Special() && t.Game.Life(player).SpecialsPlayed() >= SpecialsPerGame:
		return ErrGameCap
	}
	if t.Picks == nil {
		t.Picks = map[string]Pick{}
	}
	t.Picks[player] = Pick{Guess: guess, Reaction: at.Now.Sub(t.Round.Opened)}
	return nil
}
