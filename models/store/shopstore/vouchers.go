package shopstore

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/codes"
	"parlour/models/store"
	"parlour/models/updown/shop"
)

type voucherRow struct {
	Code                 string
	Diamonds, Uses, Used int
	Note                 string
	CreatedMs, ExpiresMs int64
}

func (voucherRow) TableName() string { return "vouchers" }

func (r voucherRow) voucher() shop.Voucher {
	return shop.Voucher{
		Code: codes.Code(r.Code), Diamonds: r.Diamonds, Uses: r.Uses, Used: r.Used, Note: r.Note,
		Created: time.UnixMilli(r.CreatedMs).UTC(), Expires: time.UnixMilli(r.ExpiresMs).UTC(),
	}
}

// IssueVoucher stores a voucher, and reports whether its code is new.
func (s *Store) IssueVoucher(ctx context.Context, v shop.Voucher) (issued bool, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
		tx = tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&voucherRow{
			Code: string(v.Code), Diamonds: v.Diamonds, Uses: v.Uses, Note: v.Note,
			CreatedMs: v.Created.UnixMilli(), ExpiresMs: v.Expires.UnixMilli(),
		})
		issued = tx.RowsAffected > 0
		return tx.Error
	})
	return issued, err
}

// WithdrawVoucher ends a voucher now, and reports whether it had not ended already.
func (s *Store) WithdrawVoucher(ctx context.Context, code codes.Code, now time.Time) (withdrawn bool, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
		tx = tx.Model(&voucherRow{}).Where("code = ? AND expires_ms > ?", string(code), now.UnixMilli()).Update("expires_ms", now.UnixMilli())
		withdrawn = tx.RowsAffected > 0
		return tx.Error
	})
	return withdrawn, err
}

// Vouchers lists vouchers, the newest first.
func (s *Store) Vouchers(ctx context.Context, skip, limit int) ([]shop.Voucher, error) {
	var rows []voucherRow
	err := s.db.Read(ctx).Order("created_ms DESC, code").Offset(skip).Limit(limit).Find(&rows).Error
	vouchers := make([]shop.Voucher, len(rows))
	for i, row := range rows {
		vouchers[i] = row.voucher()
	}
	return vouchers, err
}

// RedeemVoucher takes one use of a voucher, and gives a player its Diamonds.
func (s *Store) RedeemVoucher(ctx context.Context, player string, code codes.Code, now time.Time) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		ledger, err := lockLedger(tx, player)
		if err != nil {
			return err
		}
		if had, err := ledger.has(shop.Redeemed, string(code)); err != nil {
			return err
		} else if had {
			return shop.ErrRedeemed
		}
		var row voucherRow
		err = tx.Clauses(store.ForUpdate).Take(&row, "code = ?", string(code)).Error
		if errors.Is(err, gorm.ErrRecordNotFound) {
			return shop.ErrNoVoucher
		}
		if err != nil {
			return err
		}
		if err := row.voucher().Check(now); err != nil {
			return err
		}
		if err := tx.Exec("UPDATE vouchers SET used = used + 1 WHERE code = ?", row.Code).Error; err != nil {
			return err
		}
		return ledger.add(shop.Entry{Kind: shop.Redeemed, Reference: row.Code, Amount: row.Diamonds})
	})
}
