package store

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/segmentio/encoding/json"
	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/updown"
)

// tableRow holds a table as JSON in State. The other columns repeat what queries need.
type tableRow struct {
	ID                      string
	Version                 int
	DeadlineMs              int64
	Public, Started         bool
	Players, Seats, Seconds int
	State                   string
	NoSpecials              bool
}

func (tableRow) TableName() string { return "updown_tables" }

type seatRow struct{ TableID, PlayerID string }

func (seatRow) TableName() string { return "updown_seats" }

// A sync to disk costs more than all else in a pick, so on a busy site picks wait this long to share one.
const tablePatience = 20 * time.Millisecond

const (
	selectTable = "SELECT version, state FROM updown_tables WHERE id = $1"
	updateTable = `UPDATE updown_tables SET version = $2, deadline_ms = $3, started = $4, players = $5, state = $6,
		public = $7, seats = $8, seconds = $9 WHERE id = $1`
	selectPicks = "SELECT player_id, guess, reaction_ms FROM updown_picks WHERE table_id = $1 AND round = $2"
	insertPick  = `INSERT INTO updown_picks (table_id, round, player_id, guess, card, reaction_ms, created_ms)
		VALUES ($1, $2, $3, $4, $5, $6, $7)`
)

// CreateTable stores a new table.
func (s *Store) CreateTable(ctx context.Context, table *updown.Table) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := fillPockets(tx, table); err != nil {
			return err
		}
		state, err := stateOf(table, "")
		if err != nil {
			return err
		}
		row := rowOf(table, 1, state)
		stamp(table, row.Version)
		if err := tx.Create(&row).Error; err != nil {
			return err
		}
		return saveSeats(tx, table)
	})
}

// Table loads a table with the picks of its present round.
func (s *Store) Table(ctx context.Context, id string) (*updown.Table, error) {
	table, _, err := loadTable(s.read(ctx), selectTable, id)
	return table, err
}

// ChangeTable applies the steps to a table, which is locked meanwhile, and stores
// all that follows from them or nothing: picks, seating, and the points of a game that ended.
// The table that it returns is for reading only.
func (s *Store) ChangeTable(ctx context.Context, id string, steps ...func(*updown.Table) error) (*updown.Table, error) {
	var table *updown.Table
	locking := selectTable
	if s.postgres != nil {
		locking += " FOR UPDATE"
	}
	err := s.writeWithin(ctx, tablePatience, func(tx *gorm.DB) (err error) {
		var row tableRow
		if table, row, err = loadTable(tx, locking, id); err != nil {
			return err
		}
		players := table.Players()
		for _, step := range steps {
			if err := applyStep(tx, table, step); err != nil {
				return err
			}
		}
		if row, err = saveTable(tx, row, table, !slices.Equal(players, table.Players())); err == nil {
			heldBy(tx).keep(table, row)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return table, nil
}

// applyStep stores the picks that a step made, and the game it ended, before the next step can clear them.
func applyStep(tx *gorm.DB, table *updown.Table, step func(*updown.Table) error) error {
	before, lastGame := maps.Clone(table.Picks), table.LastGame
	game, sitters := table.Game.ID, len(table.Seats)+len(table.Queue)
	if err := step(table); err != nil {
		return err
	}
	for player, pick := range table.Picks {
		if _, stored := before[player]; stored {
			continue
		}
		if err := spendSpecial(tx, table, player, pick); err != nil {
			return err
		}
		card := int(table.Game.Cards[len(table.Game.Cards)-1])
		_, err := execDirect(tx, insertPick,
			table.ID, table.Round.Token, player, string(pick.Guess), card, pick.Reaction.Milliseconds(), time.Now().UnixMilli())
		if err != nil {
			return err
		}
	}
	if table.LastGame != lastGame {
		if err := recordGame(tx, &table.Game); err != nil {
			return err
		}
		return grantGameGifts(tx, table)
	}
	if table.Game.ID != game || len(table.Seats)+len(table.Queue) > sitters {
		return fillPockets(tx, table)
	}
	return nil
}

func saveTable(tx *gorm.DB, old tableRow, table *updown.Table, reseated bool) (tableRow, error) {
	if table.Phase == updown.Closed {
		return old, tx.Delete(&tableRow{ID: old.ID}).Error
	}
	state, err := stateOf(table, old.State)
	if err != nil || state == old.State {
		stamp(table, old.Version)
		return old, err
	}
	row := rowOf(table, old.Version+1, state)
	stamp(table, row.Version)
	_, err = execDirect(tx, updateTable, row.ID, row.Version, row.DeadlineMs, row.Started, row.Players, row.State, row.Public, row.Seats, row.Seconds)
	if err != nil || !reseated {
		return row, err
	}
	return row, saveSeats(tx, table)
}

func saveSeats(tx *gorm.DB, table *updown.Table) error {
	var seats []seatRow
	for _, player := range table.Players() {
		seats = append(seats, seatRow{TableID: table.ID, PlayerID: player.ID})
	}
	if err := tx.Delete(&seatRow{}, "table_id = ?", table.ID).Error; err != nil || len(seats) == 0 {
		return err
	}
	return tx.Create(&seats).Error
}

var stateBuffers = sync.Pool{New: func() any { return new([]byte) }}

// stateOf is the table in JSON. Most picks leave that as it was, and then it allocates nothing.
func stateOf(table *updown.Table, old string) (_ string, err error) {
	buffer := stateBuffers.Get().(*[]byte)
	defer stateBuffers.Put(buffer)
	if *buffer, err = json.Append((*buffer)[:0], table, json.EscapeHTML|json.SortMapKeys); err != nil || string(*buffer) == old {
		return old, err
	}
	return string(*buffer), nil
}

func rowOf(table *updown.Table, version int, state string) tableRow {
	listing := table.Listing()
	return tableRow{
		ID: table.ID, Version: version, DeadlineMs: table.Deadline.UnixMilli(), State: state,
		Public: table.Settings.Public, Started: listing.Started,
		Players: listing.Players, Seats: table.Settings.Seats, Seconds: table.Settings.Seconds, NoSpecials: table.Settings.NoSpecials,
	}
}

func loadTable(db *gorm.DB, query, id string) (*updown.Table, tableRow, error) {
	if held, found := heldBy(db)[id]; found {
		return held.table.Clone(), held.row, nil
	}
	row := tableRow{ID: id}
	if n, err := queryDirect(db, query, []any{id}, []any{&row.Version, &row.State}, nil); n == 0 || err != nil {
		return nil, row, cmp.Or(err, refusal.ErrNotFound)
	}
	table := &updown.Table{Picks: map[string]updown.Pick{}}
	if _, err := json.Parse([]byte(row.State), table, json.ZeroCopy); err != nil {
		return nil, row, fmt.Errorf("table %s: %w", id, err)
	}
	if table.Round.Token != "" {
		var player, guess string
		var reactionMs int64
		_, err := queryDirect(db, selectPicks, []any{id, table.Round.Token}, []any{&player, &guess, &reactionMs}, func() {
			table.Picks[player] = updown.Pick{Guess: updown.Guess(guess), Reaction: time.Duration(reactionMs) * time.Millisecond}
		})
		if err != nil {
			return nil, row, err
		}
	}
	stamp(table, row.Version)
	return table, row, nil
}

// stamp orders the states of a table, although a pick leaves its row alone.
func stamp(table *updown.Table, version int) {
	table.Version, table.Revision = version, version*(updown.MaxSeats+1)+len(table.Picks)
}
