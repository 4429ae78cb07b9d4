package accountstore

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlour/models/account"
)

// StartAttempt books an attempt at a password as if it were wrong, or returns the refusal of account.Throttle.
func (s *Store) StartAttempt(ctx context.Context, attempt account.Attempt, now time.Time) (cost account.Delays, err error) {
	keys, at := attempt.Keys(), now.UnixMilli()
	err = s.db.Write(ctx, func(tx *gorm.DB) (err error) {
		var delays account.Delays
		for i, key := range keys { // always in this order, as each row stays locked
			var until int64
			err := tx.Raw(`INSERT INTO signin_delays (subject, until_ms) VALUES (?, ?) ON CONFLICT (subject) DO UPDATE
				SET until_ms = CASE WHEN signin_delays.until_ms > excluded.until_ms THEN signin_delays.until_ms ELSE excluded.until_ms END
				RETURNING until_ms`, key, at).Scan(&until).Error
			if err != nil {
				return err
			}
			delays[i] = time.Duration(until-at) * time.Millisecond
		}
		if cost, err = account.Throttle(delays); err != nil {
			return err
		}
		return addDelays(tx, keys, cost, 1)
	})
	return cost, err
}

// ForgiveAttempt takes back the cost of an attempt that was right.
func (s *Store) ForgiveAttempt(ctx context.Context, attempt account.Attempt, cost account.Delays) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return addDelays(tx, attempt.Keys(), cost, -1) })
}

func addDelays(tx *gorm.DB, keys []string, cost account.Delays, sign int64) error {
	for i, key := range keys {
		if err := tx.Exec("UPDATE signin_delays SET until_ms = until_ms + ? WHERE subject = ?", sign*cost[i].Milliseconds(), key).Error; err != nil {
			return err
		}
	}
	return nil
}
