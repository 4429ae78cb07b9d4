package accountstore

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/store"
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

// CreateGuest makes a player's row and returns their nickname.
func (s *Store) CreateGuest(ctx context.Context, id string, now time.Time) (nickname.Nickname, error) {
	return nickname.For(id), s.db.Write(ctx, func(tx *gorm.DB) error { return insertPlayer(tx, id, now) })
}

func insertPlayer(tx *gorm.DB, id string, now time.Time) error {
	player := playerRow{ID: id, Nickname: nickname.For(id), CreatedMs: now.UnixMilli(), SeenMs: now.UnixMilli()}
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&player).Error
}

func setNickname(tx *gorm.DB, player string, name nickname.Nickname) error {
	return store.OrElse(tx.Model(&playerRow{}).Where("id = ?", player).Update("nickname", name), refusal.ErrNotFound)
}

// MarkSeen notes a visit, and locks the player's row.
func MarkSeen(tx *gorm.DB, player string, now time.Time) error {
	return tx.Model(&playerRow{}).Where("id = ?", player).Update("seen_ms", now.UnixMilli()).Error
}

// NicknameOf returns what a player is called, or refusal.ErrNotFound.
func NicknameOf(db *gorm.DB, player string) (nickname.Nickname, error) {
	var row playerRow
	err := db.Take(&row, "id = ?", player).Error
	return row.Nickname, store.Found(err)
}

// Secret is 32 random bytes, made when their name is first asked for and shared by all servers.
func (s *Store) Secret(ctx context.Context, name string) ([]byte, error) {
	var kept secretRow
	if s.db.Read(ctx).Take(&kept, "name = ?", name).Error == nil {
		return kept.Value, nil // without a write, so that a server starts on a full disk
	}
	fresh := secretRow{Name: name, Value: make([]byte, 32)}
	_, _ = rand.Read(fresh.Value) // never fails
	err := s.db.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&fresh).Error; err != nil {
			return err
		}
		return tx.Take(&kept, "name = ?", fresh.Name).Error
	})
	return kept.Value, err
}
