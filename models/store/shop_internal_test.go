package store

import (
	"context"

	"gorm.io/gorm"
)

// ShopExec lets a test try on the shop's tables what no method does.
func (s *DB) ShopExec(ctx context.Context, statement string) error {
	return s.Write(ctx, func(tx *gorm.DB) error { return tx.Exec(statement).Error })
}

// ShopUseCard is useCard in a transaction of its own.
func (s *DB) ShopUseCard(ctx context.Context, player, card string) error {
	return s.Write(ctx, func(tx *gorm.DB) error { return useCard(tx, player, card) })
}
