package store

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"parlour/models/account"
	"parlour/models/refusal"
)

type sessionRow struct {
	TokenHash []byte
	PlayerID  string
	SeenMs    int64
}

func (sessionRow) TableName() string { return "sessions" }

// fairColumns ride on the query for a pass, so that fair play costs a request nothing.
const fairColumns = `EXISTS (SELECT 1 FROM bans WHERE bans.id = p.id) AS banned,
	EXISTS (SELECT 1 FROM fair_standings f WHERE f.player_id = p.id AND f.challenge <> 0) AS challenged`

const (
	selectGuestPass   = "SELECT nickname, FALSE, seen_ms, " + fairColumns + " FROM players p WHERE id = $1 AND NOT sealed"
	selectAccountPass = "SELECT p.nickname, a.admin, s.seen_ms, " + fairColumns + ` FROM sessions s
		JOIN players p ON p.id = s.player_id JOIN accounts a ON a.player_id = s.player_id
		WHERE s.player_id = $1 AND s.token_hash = $2 AND s.seen_ms > $3`
)

// CheckPass returns the holder of a good pass, or else refusal.ErrNotFound. Once a day it writes down the visit.
func (s *Store) CheckPass(ctx context.Context, pass account.Pass, now time.Time) (account.Holder, error) {
	token := account.Digest(pass.Session)
	query, args := selectGuestPass, []any{pass.Player}
	if pass.Session != "" {
		query, args = selectAccountPass, append(args, token, now.Add(-account.SessionLife).UnixMilli())
	}
	var holder account.Holder
	var seenMs int64
	into := []any{&holder.Nickname, &holder.Admin, &seenMs, &holder.Banned, &holder.Challenged}
	if n, err := queryDirect(s.read(ctx), query, args, into, nil); n == 0 || err != nil {
		return account.Holder{}, cmp.Or(err, refusal.ErrNotFound)
	}
	holder.Admin = holder.Admin && !holder.Banned
	if now.Sub(time.UnixMilli(seenMs)) < account.SeenEvery {
		return holder, nil
	}
	return holder, s.write(ctx, func(tx *gorm.DB) error {
		if err := markSeen(tx, pass.Player, now); err != nil {
			return err
		}
		return tx.Model(&sessionRow{}).Where("token_hash = ?", token).Update("seen_ms", now.UnixMilli()).Error
	})
}

// StartSession makes pass good in place of former, the browser's pass until now. If that was
// another guest's, their solo games come along. It refuses if the password has changed since it was checked.
func (s *Store) StartSession(ctx context.Context, pass, former account.Pass, passwordHash string, now time.Time) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		// An update, for its lock: a change of password waits, and then ends this session too.
		current := tx.Model(&accountRow{}).Where("player_id = ? AND password_hash = ?", pass.Player, passwordHash).Update("password_hash", passwordHash)
		if err := orElse(current, account.ErrWrong); err != nil {
			return err
		}
		if err := markSeen(tx, pass.Player, now); err != nil {
			return err
		}
		if err := tx.Create(&sessionRow{TokenHash: account.Digest(pass.Session), PlayerID: pass.Player, SeenMs: now.UnixMilli()}).Error; err != nil {
			return err
		}
		if former.Session != "" {
			return endSession(tx, former)
		}
		return bringAlong(tx, former.Player, pass.Player)
	})
}

// EndSession signs one browser out.
func (s *Store) EndSession(ctx context.Context, pass account.Pass) error {
	return s.write(ctx, func(tx *gorm.DB) error { return endSession(tx, pass) })
}

func endSession(tx *gorm.DB, pass account.Pass) error {
	return tx.Delete(&sessionRow{}, "token_hash = ?", account.Digest(pass.Session)).Error
}

// EndSessions signs a player out everywhere. A guest has no way back in.
func (s *Store) EndSessions(ctx context.Context, player string) error {
	return s.write(ctx, func(tx *gorm.DB) error { return endSessions(tx, player) })
}

func endSessions(tx *gorm.DB, player string) error {
	if err := tx.Model(&playerRow{}).Where("id = ?", player).Update("sealed", true).Error; err != nil {
		return err
	}
	if err := tx.Delete(&transferRow{}, "player_id = ?", player).Error; err != nil {
		return err
	}
	return tx.Delete(&sessionRow{}, "player_id = ?", player).Error
}

func markSeen(tx *gorm.DB, player string, now time.Time) error {
	return tx.Model(&playerRow{}).Where("id = ?", player).Update("seen_ms", now.UnixMilli()).Error
}
