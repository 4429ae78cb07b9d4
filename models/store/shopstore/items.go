package shopstore

import (
	"context"

	"gorm.io/gorm"

	"parlour/models/store"
	"parlour/models/updown/shop"
)

// OwnedItems counts a player's special cards and designs.
func (s *Store) OwnedItems(ctx context.Context, player string) (shop.Owned, error) {
	return ownedItems(s.db.Read(ctx), player)
}

func ownedItems(db *gorm.DB, player string) (shop.Owned, error) {
	var rows []struct {
		Item     string
		Quantity int
	}
	err := db.Raw("SELECT item, quantity FROM owned_items WHERE player_id = ? AND quantity > 0", player).Scan(&rows).Error
	owned := make(shop.Owned, len(rows))
	for _, row := range rows {
		owned[row.Item] = row.Quantity
	}
	return owned, err
}

// Buy pays for one ware and hands it over. The same token buys it only once, however often it is sent.
func (s *Store) Buy(ctx context.Context, player string, item shop.Item, token string) error {
	line := shop.Entry{Kind: shop.Bought, Reference: token + "/" + item.ID, Item: item.ID, Amount: -item.Price}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		ledger, err := lockLedger(tx, player)
		if err != nil {
			return err
		}
		if repeated, err := ledger.has(line.Kind, line.Reference); repeated || err != nil {
			return err
		}
		owned, err := ownedItems(tx, player)
		if err != nil {
			return err
		}
		if item.Kept && owned[item.ID] > 0 {
			return shop.ErrOwned
		}
		if err := ledger.add(line); err != nil {
			return err
		}
		return giveItem(tx, player, item.ID)
	})
}

// giveItem adds one card or design to what a player owns.
func giveItem(tx *gorm.DB, player, item string) error {
	return tx.Exec(`INSERT INTO owned_items AS owned (player_id, item, quantity) VALUES (?, ?, 1)
		ON CONFLICT (player_id, item) DO UPDATE SET quantity = owned.quantity + 1`, player, item).Error
}

// UseCard uses up one of a player's special cards, or fails with shop.ErrNoCard.
func UseCard(tx *gorm.DB, player, card string) error {
	const use = "UPDATE owned_items SET quantity = quantity - 1 WHERE player_id = ? AND item = ? AND quantity > 0"
	return store.OrElse(tx.Exec(use, player, card), shop.ErrNoCard)
}
