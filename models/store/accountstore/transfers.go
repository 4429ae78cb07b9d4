package accountstore

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/codes"
)

type transferRow struct {
	PlayerID  string `gorm:"primaryKey"`
	CodeHash  []byte
	ExpiresMs int64
}

func (transferRow) TableName() string { return "transfers" }

// OfferTransfer stores a player's code in place of any earlier one.
func (s *Store) OfferTransfer(ctx context.Context, player string, hash []byte, expires time.Time) error {
	row := transferRow{PlayerID: player, CodeHash: hash, ExpiresMs: expires.UnixMilli()}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&row).Error
	})
}

// ClaimTransfer uses up a guest's code and returns whose it was. That player gets the
// games of receiver, the guest who has had the claiming browser until now.
func (s *Store) ClaimTransfer(ctx context.Context, hash []byte, receiver string, now time.Time) (string, error) {
	var row transferRow
	err := s.db.Write(ctx, func(tx *gorm.DB) error {
		used := tx.Clauses(clause.Returning{}).Where("code_hash = ? AND expires_ms > ?", hash, now.UnixMilli()).
			Where("player_id <> ?", receiver).
			Where("EXISTS (SELECT 1 FROM players WHERE id = player_id AND cookie_revoked = ?)", false).Delete(&row)
		if used.Error != nil {
			return used.Error
		}
		if used.RowsAffected == 0 {
			return whyUnclaimed(tx, hash, receiver, now)
		}
		return s.merge(tx, receiver, row.PlayerID, now)
	})
	return row.PlayerID, err
}

func whyUnclaimed(tx *gorm.DB, hash []byte, receiver string, now time.Time) error {
	var own int64
	err := tx.Model(&transferRow{}).
		Where("code_hash = ? AND expires_ms > ? AND player_id = ?", hash, now.UnixMilli(), receiver).Count(&own).Error
	switch {
	case err != nil:
		return err
	case own > 0:
		return codes.ErrOwn
	}
	return codes.ErrUnknown
}
