// Package dicestore keeps how often each face has come up on the whole site.
package dicestore

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/dice"
	"parlour/models/store"
)

// Store is the queries about face counts.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

type diceFaceRow struct {
	Sides int `gorm:"primaryKey;autoIncrement:false"`
	Face  int `gorm:"primaryKey;autoIncrement:false"`
	Times int64
}

func (diceFaceRow) TableName() string { return "dice_faces" }

// AddFaceCounts adds to the all-time counts in one statement. Its rows are always
// in the same order, so two servers cannot deadlock.
func (s *Store) AddFaceCounts(ctx context.Context, counts *dice.Counts) error {
	var rows []diceFaceRow
	for _, sides := range dice.Shapes {
		for i, times := range counts.Of(sides) {
			if times > 0 {
				rows = append(rows, diceFaceRow{Sides: sides, Face: i + 1, Times: times})
			}
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Clauses(clause.OnConflict{
			Columns:   []clause.Column{{Name: "sides"}, {Name: "face"}},
			DoUpdates: clause.Assignments(map[string]any{"times": gorm.Expr("dice_faces.times + excluded.times")}),
		}).Create(&rows).Error
	})
}

// FaceCounts returns the all-time counts.
func (s *Store) FaceCounts(ctx context.Context) (dice.Counts, error) {
	var rows []diceFaceRow
	var counts dice.Counts
	err := s.db.Read(ctx).Find(&rows).Error
	for _, row := range rows {
		counts.Add(row.Sides, row.Face, row.Times)
	}
	return counts, err
}
