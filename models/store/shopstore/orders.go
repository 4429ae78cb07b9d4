package shopstore

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/store"
	"parlour/models/updown/shop"
)

type packOrderRow struct {
	ID, PlayerID string
	shop.DiamondPack
	State     shop.OrderState
	PaymentID *string // set once it is paid
	CreatedMs int64
}

func (packOrderRow) TableName() string { return "pack_orders" }

// OpenOrder remembers which pack a payment page is for, and whose it is.
func (s *Store) OpenOrder(ctx context.Context, order shop.Order) error {
	row := packOrderRow{ID: order.ID, PlayerID: order.Player, DiamondPack: order.DiamondPack, State: shop.Open, CreatedMs: order.At.UnixMilli()}
	return s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row).Error })
}

// Order loads one of a player's own orders.
func (s *Store) Order(ctx context.Context, player, id string) (shop.Order, error) {
	var row packOrderRow
	err := s.db.Read(ctx).Take(&row, "id = ? AND player_id = ?", id, player).Error
	return shop.Order{ID: row.ID, Player: row.PlayerID, DiamondPack: row.DiamondPack, State: row.State, At: time.UnixMilli(row.CreatedMs).UTC()}, store.Found(err)
}

// UnpaidOrders counts the orders that a player has opened since a time, and not paid.
func (s *Store) UnpaidOrders(ctx context.Context, player string, since time.Time) (int, error) {
	var count int64
	err := s.db.Read(ctx).Model(&packOrderRow{}).
		Where("player_id = ? AND state <> ? AND created_ms > ?", player, shop.Settled, since.UnixMilli()).Count(&count).Error
	return int(count), err
}
