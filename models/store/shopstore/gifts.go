package shopstore

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/updown/shop"
)

const giftWaits = "player_id = ? AND claimed_ms = 0"

type giftRow struct {
	PlayerID, Reason, Title string
	Figure, Diamonds        int
	Items                   string
	CreatedMs, ClaimedMs    int64
}

func (giftRow) TableName() string { return "gifts" }

// GrantGift puts a gift aside for a guest or an account, unless they have had one for that reason.
func GrantGift(tx *gorm.DB, player string, gift shop.Gift) error {
	return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&giftRow{
		PlayerID: player, Reason: gift.Reason, Title: gift.Title, Figure: gift.Figure,
		Diamonds: gift.Diamonds, Items: strings.Join(gift.Items, " "), CreatedMs: time.Now().UnixMilli(),
	}).Error
}

// GiftsWaiting counts a player's unclaimed gifts.
func (s *Store) GiftsWaiting(ctx context.Context, player string) (int, error) {
	var count int64
	err := s.db.Read(ctx).Model(&giftRow{}).Where(giftWaits, player).Count(&count).Error
	return int(count), err
}

// Gifts lists a player's newest unclaimed gifts.
func (s *Store) Gifts(ctx context.Context, player string, limit int) ([]shop.Gift, error) {
	var rows []giftRow
	err := s.db.Read(ctx).Where(giftWaits, player).Order("created_ms DESC, figure DESC, reason").Limit(limit).Find(&rows).Error
	gifts := make([]shop.Gift, len(rows))
	for i, row := range rows {
		gifts[i] = shop.Gift{
			Reason: row.Reason, Title: row.Title, Figure: row.Figure,
			Diamonds: row.Diamonds, Items: strings.Fields(row.Items), At: time.UnixMilli(row.CreatedMs).UTC(),
		}
	}
	return gifts, err
}

// ClaimGifts hands over those of a player's gifts that have these reasons and still wait.
func (s *Store) ClaimGifts(ctx context.Context, player string, reasons ...string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		ledger, err := lockLedger(tx, player)
		if err != nil {
			return err
		}
		var gifts []giftRow
		const claim = "UPDATE gifts SET claimed_ms = ? WHERE " + giftWaits + " AND reason IN ? RETURNING reason, diamonds, items"
		if err := tx.Raw(claim, time.Now().UnixMilli(), player, reasons).Scan(&gifts).Error; err != nil {
			return err
		}
		for _, gift := range gifts {
			if err := ledger.add(shop.Entry{Kind: shop.Claimed, Reference: gift.Reason, Item: gift.Items, Amount: gift.Diamonds}); err != nil {
				return err
			}
			for item := range strings.FieldsSeq(gift.Items) {
				if err := giveItem(tx, player, item); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
