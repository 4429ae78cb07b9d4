package accountstore

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"gorm.io/gorm"

	"parlour/models/account"
	"parlour/models/refusal"
	"parlour/models/store"
)

type sessionRow struct {
	TokenHash []byte
	PlayerID  string
	SeenMs    int64
}

func (sessionRow) TableName() string { return "sessions" }

const (
	isBanned      = "EXISTS (SELECT 1 FROM bans WHERE bans.id = p.id)"
	selectGuest   = "SELECT nickname, FALSE, seen_ms, " + isBanned + " FROM players p WHERE id = ? AND NOT cookie_revoked"
	selectAccount = "SELECT p.nickname, a.admin, s.seen_ms, " + isBanned + ` FROM sessions s
		JOIN players p ON p.id = s.player_id JOIN accounts a ON a.player_id = s.player_id
		WHERE s.player_id = ? AND s.token_hash = ? AND s.seen_ms > ?`
)

// CheckSession returns who has a good session, or else refusal.ErrNotFound. Once a day it writes down the visit.
func (s *Store) CheckSession(ctx context.Context, session account.Session, now time.Time) (account.Identity, error) {
	token := account.Digest(session.Token)
	query, args := selectGuest, []any{session.Player}
	if session.Token != "" {
		query, args = selectAccount, append(args, token, now.Add(-account.SessionLife).UnixMilli())
	}
	var who account.Identity
	var seenMs int64
	if n, err := store.Query(s.db.Read(ctx), query, args, []any{&who.Nickname, &who.Admin, &seenMs, &who.Banned}, nil); n == 0 || err != nil {
		return account.Identity{}, cmp.Or(err, refusal.ErrNotFound)
	}
	who.Admin = who.Admin && !who.Banned
	if now.Sub(time.UnixMilli(seenMs)) < account.SeenEvery {
		return who, nil
	}
	err := s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := MarkSeen(tx, session.Player, now); err != nil {
			return err
		}
		return tx.Model(&sessionRow{}).Where("token_hash = ?", token).Update("seen_ms", now.UnixMilli()).Error
	})
	if err != nil { // reading goes on with a full disk, and the next check tries again
		slog.Warn("a visit could not be noted", "error", err)
	}
	return who, nil
}

// StartSession makes a session good in place of former, the browser's until now. If that was
// another guest's, their games come along. It refuses if the password has changed since it was checked.
func (s *Store) StartSession(ctx context.Context, session, former account.Session, passwordHash string, now time.Time) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		// An update, for its lock: a change of password waits, and then ends this session too.
		current := tx.Model(&accountRow{}).Where("player_id = ? AND password_hash = ?", session.Player, passwordHash).Update("password_hash", passwordHash)
		if err := store.OrElse(current, account.ErrWrong); err != nil {
			return err
		}
		if err := MarkSeen(tx, session.Player, now); err != nil {
			return err
		}
		if err := tx.Create(&sessionRow{TokenHash: account.Digest(session.Token), PlayerID: session.Player, SeenMs: now.UnixMilli()}).Error; err != nil {
			return err
		}
		if former.Token != "" {
			return endSession(tx, former)
		}
		return s.merge(tx, former.Player, session.Player, now)
	})
}

// EndSession signs one browser out.
func (s *Store) EndSession(ctx context.Context, session account.Session) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return endSession(tx, session) })
}

func endSession(tx *gorm.DB, session account.Session) error {
	return tx.Delete(&sessionRow{}, "token_hash = ?", account.Digest(session.Token)).Error
}

// EndSessions signs a player out everywhere. A guest has no way back in.
func EndSessions(tx *gorm.DB, player string) error {
	if err := tx.Model(&playerRow{}).Where("id = ?", player).Update("cookie_revoked", true).Error; err != nil {
		return err
	}
	if err := tx.Delete(&transferRow{}, "player_id = ?", player).Error; err != nil {
		return err
	}
	return tx.Delete(&sessionRow{}, "player_id = ?", player).Error
}
