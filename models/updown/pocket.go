package updown

import (
	"slices"
	"time"
)

// Pocket is the special cards that a player brought to this game. It is only for showing them:
// what a player owns, and has played today, is judged when the pick is stored.
//
// Playing a card leaves it alone, since any change to the table would tell the others that one was played.
type Pocket struct {
	Cards  map[Guess]int `json:"cards"`
	Day    int           `json:"day,omitempty"`    // the last on which they played one
	Played int           `json:"played,omitempty"` // on that day
}

// DayOf numbers the days of the daily cap, which begin at midnight UTC.
func DayOf(moment time.Time) int { return int(moment.Unix() / (24 * 60 * 60)) }

// Tray is a player's special cards as they stand now.
type Tray struct {
	Shown             [len(Specials)]bool // stays for the whole game, so that no card moves under a thumb
	Counts            [len(Specials)]int
	GameLeft, DayLeft int
}

// Empty reports whether there is nothing to show.
func (t Tray) Empty() bool { return t == Tray{} }

func (t *Table) tray(player string) Tray {
	pocket, has := t.Pockets[player]
	if !has {
		return Tray{}
	}
	tray := Tray{GameLeft: SpecialsPerGame, DayLeft: SpecialsPerDay}
	if pocket.Day >= DayOf(t.Deadline) {
		tray.DayLeft -= pocket.Played
	}
	for i, card := range Specials {
		tray.Shown[i], tray.Counts[i] = pocket.Cards[card] > 0, pocket.Cards[card]
	}
	spend := func(guess Guess) {
		if i := slices.Index(Specials[:], guess); i >= 0 {
			tray.Counts[i], tray.GameLeft, tray.DayLeft = max(0, tray.Counts[i]-1), tray.GameLeft-1, max(0, tray.DayLeft-1)
		}
	}
	spend(t.pick(player))
	if life := t.Game.Life(player); life != nil {
		for _, turn := range life.Turns {
			spend(turn.Guess)
		}
	}
	return tray
}

// PocketsDue lists the players whose pockets can be filled: those who have not begun to play in this game.
func (t *Table) PocketsDue() []string {
	if t.Settings().NoSpecials || t.Phase == Waiting || t.Phase == Over {
		return nil
	}
	var due []string
	for _, player := range t.Players() {
		if t.Game.Life(player.ID) == nil {
			due = append(due, player.ID)
		}
	}
	return due
}
