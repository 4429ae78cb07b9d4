// Package adminstore keeps the switches and the admins' log, and counts the day's figures.
package adminstore

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/admin"
	"parlour/models/store"
)

// Store is the queries of the admin pages.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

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
	err := s.db.Read(ctx).Model(&switchRow{}).Order("name").Pluck("name", &names).Error
	return names, err
}

// SetSwitch turns a switch on or off, and reports whether it was not so already.
func (s *Store) SetSwitch(ctx context.Context, name string, on bool) (changed bool, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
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
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Create(&adminLogRow{AtMs: entry.At.UnixMilli(), Admin: entry.Admin, Action: entry.Action, Subject: entry.Subject}).Error
	})
}

// AdminLog lists the newest entries before the one with that id, or of all for 0.
func (s *Store) AdminLog(ctx context.Context, before int64, limit int) ([]admin.Entry, error) {
	query := s.db.Read(ctx).Order("id DESC").Limit(limit)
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
