package dicetable

import (
	"time"

	"parlour/models/dice"
	"parlour/models/dice/notation"
	"parlour/models/refusal"
	"parlour/models/table"
	"parlour/models/typed"
)

// TrayKind names shared trays in the database.
const TrayKind = "tray"

// A tray's limits.
const (
	TraySeats = 16
	MaxLabel  = 60
)

// Roll is an entry of a tray's log.
type Roll struct {
	Q     string          `json:"q"`
	Label string          `json:"label,omitempty"`
	Dice  notation.Thrown `json:"dice,omitempty"`

	Number int       `json:"-"` // from 1
	Player string    `json:"-"`
	Secret bool      `json:"-"`
	At     time.Time `json:"-"`
}

// Tray is a table at which anybody rolls at any time. The store keeps its log.
type Tray struct {
	table.Table
	Rolls    int               `json:"rolls"`
	Requests map[string]string `json:"requests,omitempty"` // each player's last, to recognise it if it comes again

	Rolled *Roll `json:"-"` // in this change
}

// NewTray opens one.
func NewTray(id string, host table.Player) *Tray {
	t := &Tray{Table: table.New(id, TrayKind, TraySeats, host, 0)}
	t.Stage, t.DropIn = table.Playing, true
	return t
}

// Master is who sees secret rolls: whoever opened the tray, even while their phone sleeps, and the host once they have left.
func (t *Tray) Master() string {
	if t.Has(t.Opener) {
		return t.Opener
	}
	return t.Host
}

// Throw rolls an expression for a roll that has its player, label and secrecy.
func (t *Tray) Throw(request string, roll Roll, expression *notation.Expression, roller dice.Roller) (err error) {
	if !t.Has(roll.Player) {
		return table.ErrNotSeated
	}
	if t.Requests[roll.Player] == request {
		return nil
	}
	if roll.Label = typed.Tidy(roll.Label); roll.Label != "" {
		if _, err := typed.Name(roll.Label, MaxLabel); err != nil {
			return refusal.InField("label", err)
		}
	}
	if roll.Dice, err = expression.Throw(roller, nil, nil); err != nil {
		return refusal.InField("q", err)
	}
	if t.Requests == nil {
		t.Requests = map[string]string{}
	}
	t.Rolls++
	roll.Q, roll.Number = expression.Text, t.Rolls
	t.Rolled, t.Requests[roll.Player] = &roll, request
	return nil
}
