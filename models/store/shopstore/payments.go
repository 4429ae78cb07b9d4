package shopstore

import (
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/updown/shop"
)

const (
	// This also locks the payment's row, so that its notices are taken one at a time.
	notePackPayment = `
		INSERT INTO pack_payments AS known (id, refunded, taken_back, corrections) VALUES (?, ?, 0, 0)
		ON CONFLICT (id) DO UPDATE SET
			refunded = CASE WHEN known.refunded > excluded.refunded THEN known.refunded ELSE excluded.refunded END`
	notePackRefund = `
		INSERT INTO pack_refunds AS known (payment_id, id, amount, undone) VALUES (?, ?, ?, ?)
		ON CONFLICT (payment_id, id) DO UPDATE SET undone = known.undone OR excluded.undone`
)

// Settle adds a notice to what is known of a payment, and brings its player's ledger into line with all of that.
// It returns refusal.ErrNotFound for a notice of an order that is not this site's, or whose player is deleted.
func (s *Store) Settle(ctx context.Context, notice shop.Notice) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := notePayment(tx, notice); err != nil {
			return err
		}
		var order packOrderRow
		err := store.Found(tx.Take(&order, "id = ? OR payment_id = ?", notice.Order, notice.Payment).Error)
		if errors.Is(err, refusal.ErrNotFound) && notice.Order == "" {
			return nil // the refund is kept, in case it has overtaken its payment
		}
		if err != nil {
			return err
		}
		ledger, err := lockLedger(tx, order.PlayerID)
		if err != nil {
			return err
		}
		if notice.Order != "" {
			if paid, err := advanceOrder(ledger, order, notice); !paid || err != nil {
				return err
			}
		}
		return takeBackRefunds(ledger, order.DiamondPack, notice.Payment)
	})
}

func notePayment(tx *gorm.DB, notice shop.Notice) error {
	if notice.Payment == "" {
		return nil
	}
	if err := tx.Exec(notePackPayment, notice.Payment, notice.Refunded).Error; err != nil || notice.Refund.ID == "" {
		return err
	}
	return tx.Exec(notePackRefund, notice.Payment, notice.Refund.ID, notice.Refund.Amount, notice.Refund.Undone).Error
}

// advanceOrder moves an order on, and credits its pack at the one moment when it becomes paid.
func advanceOrder(ledger *ledger, order packOrderRow, notice shop.Notice) (paid bool, err error) {
	columns := map[string]any{"state": notice.State}
	if notice.State == shop.Settled {
		columns["payment_id"] = notice.Payment
	}
	moved := ledger.tx.Model(&packOrderRow{}).Where("id = ? AND state IN ?", order.ID, notice.State.Earlier()).Updates(columns)
	if moved.Error != nil || moved.RowsAffected == 0 || notice.State != shop.Settled {
		return false, moved.Error
	}
	return true, ledger.add(shop.Entry{Kind: shop.Paid, Reference: notice.Payment, Amount: order.Diamonds})
}

// takeBackRefunds enters the difference between what a payment's refunds cost and what they have cost so far.
func takeBackRefunds(ledger *ledger, pack shop.DiamondPack, id string) error {
	var payment struct{ Refunded, TakenBack, Corrections int }
	if err := ledger.tx.Table("pack_payments").Where("id = ?", id).Take(&payment).Error; err != nil {
		return err
	}
	var refunds []shop.Refund
	if err := ledger.tx.Table("pack_refunds").Where("payment_id = ?", id).Find(&refunds).Error; err != nil {
		return err
	}
	due := pack.TakenBack(payment.Refunded, refunds)
	if due == payment.TakenBack {
		return nil
	}
	line := shop.Entry{Kind: shop.Refunded, Reference: fmt.Sprintf("%s/%d", id, payment.Corrections), Amount: payment.TakenBack - due}
	if line.Amount > 0 {
		line.Kind = shop.Restored
	}
	if err := ledger.add(line); err != nil {
		return err
	}
	return ledger.tx.Exec("UPDATE pack_payments SET taken_back = ?, corrections = corrections + 1 WHERE id = ?", due, id).Error
}
