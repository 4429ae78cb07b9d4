package store

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/nickname"
	"parlour/models/refusal"
)

type playerRow struct {
	ID        string
	Nickname  nickname.Nickname
	CreatedMs int64
	SeenMs    int64
}

func (playerRow) TableName() string { return "players" }

type secretRow struct {
	Name  string
	Value []byte
}

func (secretRow) TableName() string { return "secrets" }

// EnsurePlayer returns a player's nickname, and makes their row if this is their first action.
func (s *Store) EnsurePlayer(ctx context.Context, id string) (nickname.Nickname, error) {
	var player playerRow
	err := found(s.read(ctx).Take(&player, "id = ?", id).Error)
	if !errors.Is(err, refusal.ErrNotFound) {
		return player.Nickname, err
	}
	return s.CreateGuest(ctx, id, time.Now())
}

// CreateGuest makes a player's row and returns their nickname.
func (s *Store) CreateGuest(ctx context.Context, id string, now time.Time) (nickname.Nickname, error) {
	return nickname.For(id), s.write(ctx, func(tx *gorm.DB) error { return insertPlayer(tx, id, now) })
}

func insertPlayer(tx *gorm.DB, id string, now time.Time) error {
	player := playerRow{ID: id, Nickname: nickname.For(id), CreatedMs: now.UnixMilli(), SeenMs: now.UnixMilli()}
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&player).Error
}

// SessionKey returns the key that signs cookies. The first server to ask makes it.
func (s *Store) SessionKey(ctx context.Context) ([]byte, error) {
	fresh := secretRow{Name: "session", Value: make([]byte, 32)}
	_, _ = rand.Read(fresh.Value) // never fails
	var kept secretRow
	err := s.write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&fresh).Error; err != nil {
			return err
		}
		return tx.Take(&kept, "name = ?", fresh.Name).Error
	})
	return kept.Value, err
}
