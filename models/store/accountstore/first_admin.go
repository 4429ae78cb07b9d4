package accountstore

import (
	"bytes"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/account"
	"parlour/models/admin"
	"parlour/models/store"
)

type setupLinkRow struct {
	TokenHash []byte
	ExpiresMs int64
}

func (setupLinkRow) TableName() string { return "setup_links" }

const noAdmin = "NOT EXISTS (SELECT 1 FROM accounts WHERE admin)"

// OfferSetup stores a token that makes the first admin. It reports false, and stores nothing, if there is one.
func (s *Store) OfferSetup(ctx context.Context, token string, now time.Time) (bool, error) {
	if admins, err := s.Admins(ctx); err != nil || len(admins) > 0 {
		return false, err
	}
	return true, s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Delete(&setupLinkRow{}, "expires_ms <= ?", now.UnixMilli()).Error; err != nil {
			return err
		}
		return tx.Create(&setupLinkRow{TokenHash: account.Digest(token), ExpiresMs: now.Add(admin.SetupLife).UnixMilli()}).Error
	})
}

// CheckSetup fails with admin.ErrSetupLapsed unless the token would make the first admin.
func (s *Store) CheckSetup(ctx context.Context, token string, now time.Time) error {
	links := s.db.Read(ctx).Where(noAdmin).Find(&[]setupLinkRow{}, "token_hash = ? AND expires_ms > ?", account.Digest(token), now.UnixMilli())
	return store.OrElse(links, admin.ErrSetupLapsed)
}

// ClaimSetup makes an account the first admin. It uses up every token, so of two claims at once one fails.
func (s *Store) ClaimSetup(ctx context.Context, token, player string, now time.Time) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		var links []setupLinkRow
		if err := tx.Clauses(clause.Returning{}).Where(noAdmin).Delete(&links).Error; err != nil {
			return err
		}
		if !slices.ContainsFunc(links, func(link setupLinkRow) bool {
			return bytes.Equal(link.TokenHash, account.Digest(token)) && link.ExpiresMs > now.UnixMilli()
		}) {
			return admin.ErrSetupLapsed
		}
		return updateAccount(tx, player, map[string]any{"admin": true})
	})
}

// SeizeAccount makes an account an admin's with a new password and recovery code. Whoever had it before has no way back in.
func (s *Store) SeizeAccount(ctx context.Context, player, passwordHash string, recoveryHash []byte) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Exec("DELETE FROM setup_links").Error; err != nil {
			return err
		}
		if err := updateAccount(tx, player, map[string]any{"admin": true, "recovery_hash": recoveryHash}); err != nil {
			return err
		}
		return setPassword(tx, player, passwordHash)
	})
}
