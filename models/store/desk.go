package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/admin"
	"parlour/models/leaderboard"
	"parlour/models/updown"
)

type switchRow struct {
	Name string `gorm:"primaryKey"`
}

func (switchRow) TableName() string { return "switched_off" }

type adminLogRow struct {
	ID, AtMs               int64
	Admin, Action, Subject string
}

func (adminLogRow) TableName() string { return "admin_log" }

// SwitchedOff lists the names of the switches that are off.
func (s *Store) SwitchedOff(ctx context.Context) ([]string, error) {
	var names []string
	err := s.read(ctx).Model(&switchRow{}).Order("name").Pluck("name", &names).Error
	return names, err
}

// SetSwitch turns a switch on or off, and reports whether it was not so already.
func (s *Store) SetSwitch(ctx context.Context, name string, on bool) (changed bool, err error) {
	err = s.write(ctx, func(tx *gorm.DB) error {
		if on {
			tx = tx.Delete(&switchRow{Name: name})
		} else {
			tx = tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&switchRow{Name: name})
		}
		changed = tx.RowsAffected > 0
		return tx.Error
	})
	return changed, err
}

// LogAction adds to the admins' log.
func (s *Store) LogAction(ctx context.Context, entry admin.Entry) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Create(&adminLogRow{AtMs: entry.At.UnixMilli(), Admin: entry.Admin, Action: entry.Action, Subject: entry.Subject}).Error
	})
}

// AdminLog lists the newest entries before the one with that id, or of all for 0.
func (s *Store) AdminLog(ctx context.Context, before int64, limit int) ([]admin.Entry, error) {
	query := s.read(ctx).Order("id DESC").Limit(limit)
	if before > 0 {
		query = query.Where("id < ?", before)
	}
	var rows []adminLogRow
	err := query.Find(&rows).Error
	entries := make([]admin.Entry, len(rows))
	for i, row := range rows {
		entries[i] = admin.Entry{ID: row.ID, At: time.UnixMilli(row.AtMs), Admin: row.Admin, Action: row.Action, Subject: row.Subject}
	}
	return entries, err
}

// LiveTables lists every table, public or not, the fullest first.
func (s *Store) LiveTables(ctx context.Context) ([]updown.Listing, error) {
	var rows []tableRow
	err := s.read(ctx).Omit("state").Order("players DESC, id").Find(&rows).Error
	listings := make([]updown.Listing, len(rows))
	for i, row := range rows {
		settings := updown.Settings{Seats: row.Seats, Seconds: row.Seconds, Public: row.Public}
		listings[i] = updown.Listing{ID: row.ID, Settings: settings, Players: row.Players, Started: row.Started}
	}
	return listings, err
}

// ScoredGames lists the games that have a leaderboard with an entry.
func (s *Store) ScoredGames(ctx context.Context) ([]string, error) {
	var games []string
	err := s.read(ctx).Model(&scoreRow{}).Distinct().Order("game DESC").Pluck("game", &games).Error
	return games, err
}

// Score loads one entry of a leaderboard.
func (s *Store) Score(ctx context.Context, id string) (leaderboard.Entry, error) {
	var row scoreRow
	err := s.read(ctx).Take(&row, "id = ?", id).Error
	return leaderboard.Entry(row), found(err)
}
