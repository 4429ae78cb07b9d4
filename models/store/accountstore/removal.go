package accountstore

import (
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"parlour/models/account"
	"parlour/models/store"
)

// standInLife is longer than any game at a live table.
const standInLife = 24 * time.Hour

// DeletePlayer deletes a guest or an account with all that belongs to it.
func (s *Store) DeletePlayer(ctx context.Context, player string, now time.Time) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := keepAnAdmin(tx, player); err != nil {
			return err
		}
		if err := tx.Delete(&playerRow{}, "id = ?", player).Error; err != nil {
			return err
		}
		// A live table may still count the player in, and could not finish without a row to refer to.
		// This one holds only the id, lets nobody in, and is soon swept away.
		if err := insertPlayer(tx, player, now.Add(standInLife-account.GuestLife)); err != nil {
			return err
		}
		return EndSessions(tx, player)
	})
}

// keepAnAdmin refuses to let the only admin go. It locks them all, so that two cannot go at once.
func keepAnAdmin(tx *gorm.DB, leaving string) error {
	var admins []string
	err := tx.Model(&accountRow{}).Clauses(store.ForUpdate).Where("admin").Order("player_id").Pluck("player_id", &admins).Error
	if err == nil && slices.Equal(admins, []string{leaving}) {
		return account.ErrOnlyAdmin
	}
	return err
}

// SweepPlayers removes the guests who have not been seen for account.GuestLife, and whatever
// else of accounts has run out. Several servers may do so at once.
func (s *Store) SweepPlayers(ctx context.Context, now time.Time) error {
	if err := s.sweepGuests(ctx, now.Add(-account.GuestLife).UnixMilli()); err != nil && ctx.Err() == nil {
		return err
	}
	return errors.Join(
		s.db.Sweep(ctx, "DELETE FROM sessions WHERE seen_ms < ?", now.Add(-account.SessionLife).UnixMilli()),
		s.db.Sweep(ctx, "DELETE FROM password_resets WHERE expires_ms < ?", now.UnixMilli()),
		s.db.Sweep(ctx, "DELETE FROM transfers WHERE expires_ms < ?", now.UnixMilli()),
		s.db.Sweep(ctx, "DELETE FROM signin_delays WHERE until_ms < ?", now.UnixMilli()),
	)
}

// sweepGuests searches outside any write, since it has to session every dormant account.
func (s *Store) sweepGuests(ctx context.Context, before int64) error {
	const unseen = "seen_ms < ? AND NOT EXISTS (SELECT 1 FROM accounts WHERE player_id = players.id)"
	var guests []string
	if err := s.db.Read(ctx).Model(&playerRow{}).Where(unseen, before).Pluck("id", &guests).Error; err != nil {
		return err
	}
	for batch := range slices.Chunk(guests, store.SweepBatch) {
		// The condition is repeated for the guest who comes back at this very moment.
		err := s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&playerRow{}, unseen+" AND id IN ?", before, batch).Error })
		if err != nil {
			return err
		}
	}
	return nil
}
