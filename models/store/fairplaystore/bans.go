package fairplaystore

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/store/accountstore"
	"parlour/models/updown/fairplay"
)

// Ban bans a player and takes them out of the rankings. It reports whether they were not banned before.
func (s *Store) Ban(ctx context.Context, ban account.Ban) (fresh bool, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
		return changeStanding(tx, ban.Player, func(*fairplay.Standing) (err error) {
			fresh, err = accountstore.AddBan(tx, ban)
			return err
		})
	})
	return fresh, err
}

// LiftBan gives a player back all that they had. It returns refusal.ErrNotFound if they are not banned.
func (s *Store) LiftBan(ctx context.Context, player string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if _, err := accountstore.NicknameOf(tx, player); errors.Is(err, refusal.ErrNotFound) {
			return accountstore.RemoveBan(tx, player) // all that is left of a deleted player
		}
		return changeStanding(tx, player, func(standing *fairplay.Standing) error {
			if err := accountstore.RemoveBan(tx, player); err != nil {
				return err
			}
			return clearCase(tx, player, standing)
		})
	})
}
