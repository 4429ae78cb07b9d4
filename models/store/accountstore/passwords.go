package accountstore

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/store"
)

type passwordResetRow struct {
	PlayerID  string `gorm:"primaryKey"`
	TokenHash []byte
	ExpiresMs int64
}

func (passwordResetRow) TableName() string { return "password_resets" }

// SetPassword changes a password, and ends the account's sessions and its reset link.
func (s *Store) SetPassword(ctx context.Context, player, hash string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return setPassword(tx, player, hash) })
}

func setPassword(tx *gorm.DB, player, hash string) error {
	if err := updateAccount(tx, player, map[string]any{"password_hash": hash}); err != nil {
		return err
	}
	if err := tx.Delete(&passwordResetRow{}, "player_id = ?", player).Error; err != nil {
		return err
	}
	return EndSessions(tx, player)
}

// SetRecoveryCode replaces an account's recovery code.
func (s *Store) SetRecoveryCode(ctx context.Context, player string, hash []byte) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return updateAccount(tx, player, map[string]any{"recovery_hash": hash}) })
}

// RecoverAccount uses up a recovery code, and stores the password and the next code that a holds.
func (s *Store) RecoverAccount(ctx context.Context, code []byte, a *account.Account) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		used := tx.Model(&accountRow{}).Where("player_id = ? AND recovery_hash = ?", a.Player, code).Update("recovery_hash", a.RecoveryHash)
		if err := store.OrElse(used, account.ErrWrongCode); err != nil {
			return err
		}
		return setPassword(tx, a.Player, a.PasswordHash)
	})
}

// IssuePasswordReset returns the token of a link (account.ResetPath) that works once, in place of any earlier one.
func (s *Store) IssuePasswordReset(ctx context.Context, player string, now time.Time) (token string, err error) {
	if _, err := s.Account(ctx, player); err != nil {
		return "", err
	}
	token = ids.New() + ids.New()
	row := passwordResetRow{PlayerID: player, TokenHash: account.Digest(token), ExpiresMs: now.Add(account.ResetLife).UnixMilli()}
	return token, s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&row).Error })
}

// AccountToReset returns the account that a reset token opens, or refusal.ErrNotFound.
func (s *Store) AccountToReset(ctx context.Context, token string, now time.Time) (*account.Account, error) {
	const holder = "player_id = (SELECT player_id FROM password_resets WHERE token_hash = ? AND expires_ms > ?)"
	return oneAccount(s.db.Read(ctx).Where(holder, account.Digest(token), now.UnixMilli()))
}

// ResetPassword uses up a reset token, and stores the password and the recovery code that a holds.
func (s *Store) ResetPassword(ctx context.Context, token string, a *account.Account) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		used := tx.Delete(&passwordResetRow{}, "player_id = ? AND token_hash = ?", a.Player, account.Digest(token))
		if err := store.OrElse(used, account.ErrResetLapsed); err != nil {
			return err
		}
		if err := updateAccount(tx, a.Player, map[string]any{"recovery_hash": a.RecoveryHash}); err != nil {
			return err
		}
		return setPassword(tx, a.Player, a.PasswordHash)
	})
}
