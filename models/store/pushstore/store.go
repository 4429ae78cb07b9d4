// Package pushstore keeps the browsers that have asked for notifications.
package pushstore

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"parlour/models/push"
	"parlour/models/store"
)

const subscriptions = "push_subscriptions"

// Store is the queries of notifications.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

// PlayerData is a player's subscriptions, without their keys.
var PlayerData = []store.PlayerData{{
	Table: subscriptions, Column: "player_id", Export: "endpoint, language, turns, news, created_ms",
	Merge: store.MergeBy("UPDATE push_subscriptions SET player_id = @player WHERE player_id = @guest"),
}}

// Subscribe stores a subscription. A browser has one, which belongs to whoever asked there last.
func (s *Store) Subscribe(ctx context.Context, subscription push.Subscription) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		var others int64
		err := cmp.Or(unsubscribe(tx, subscription.Endpoint), tx.Table(subscriptions).Where("player_id = ?", subscription.PlayerID).Count(&others).Error)
		if err != nil || others >= push.MaxPerPlayer {
			return cmp.Or(err, error(push.ErrTooMany))
		}
		return tx.Table(subscriptions).Create(&subscription).Error
	})
}

// Unsubscribe forgets a browser.
func (s *Store) Unsubscribe(ctx context.Context, endpoint string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error { return unsubscribe(tx, endpoint) })
}

func unsubscribe(tx *gorm.DB, endpoint string) error {
	return tx.Exec("DELETE FROM push_subscriptions WHERE endpoint = ?", endpoint).Error
}

// Of lists a player's subscriptions.
func (s *Store) Of(ctx context.Context, player string) (found []push.Subscription, err error) {
	err = s.db.Read(ctx).Table(subscriptions).Find(&found, "player_id = ?", player).Error
	return found, err
}

// ClaimPost lists those who are to hear of a post that was published at a time. It does so once, whichever server asks.
func (s *Store) ClaimPost(ctx context.Context, post string, published time.Time) (found []push.Subscription, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
		claimed := tx.Exec("INSERT INTO pushed_posts (post_id) VALUES (?) ON CONFLICT DO NOTHING", post)
		if claimed.RowsAffected == 0 {
			return claimed.Error
		}
		return tx.Table(subscriptions).Find(&found, "news AND created_ms <= ?", published.UnixMilli()).Error
	})
	return found, err
}
