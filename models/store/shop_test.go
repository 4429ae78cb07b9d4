package store_test

import (
	"errors"
	"testing"
	"time"

	"gorm.io/gorm"

	"parlour/models/store/shopstore"
	"parlour/models/store/storetest"
	"parlour/models/updown/shop"
)

func TestTheDatabaseItselfGuardsTheLedger(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx := t.Context()
		_, err := db.EnsurePlayer(ctx, "ann")
		must(t, err)
		must(t, db.GrantGift(ctx, "ann", shop.Gift{Reason: "first", Diamonds: 30, Items: []string{shop.Leap}}))
		must(t, db.ClaimGifts(ctx, "ann", "first"))
		must(t, db.Exec(ctx, "INSERT INTO diamond_ledger VALUES ('ann', 2, 'purchase', 'a', '', -5, 25, 0)"))
		for _, statement := range []string{
			"UPDATE diamond_ledger SET balance = 1000",
			"DELETE FROM diamond_ledger",
			"INSERT INTO diamond_ledger VALUES ('ann', 2, 'purchase', 'b', '', -5, 25, 0)",
			"INSERT INTO diamond_ledger VALUES ('ann', 3, 'gift', 'first', '', 30, 55, 0)",
			"INSERT INTO diamond_ledger VALUES ('ann', 3, 'purchase', 'c', '', -26, -1, 0)",
		} {
			if db.Exec(ctx, statement) == nil {
				t.Errorf("it allowed %s", statement)
			}
		}

		must(t, db.Write(ctx, func(tx *gorm.DB) error { return shopstore.UseCard(tx, "ann", shop.Leap) }))
		if err := db.Write(ctx, func(tx *gorm.DB) error { return shopstore.UseCard(tx, "ann", shop.Leap) }); !errors.Is(err, shop.ErrNoCard) {
			t.Errorf("one card, used twice: %v", err)
		}

		// A purchase that fails after its Diamonds were taken gives them back.
		must(t, db.Exec(ctx, "ALTER TABLE owned_items ADD COLUMN broken INTEGER DEFAULT 0 CHECK (item <> 'pass')"))
		if db.Buy(ctx, "ann", shop.Item{ID: shop.Pass, Price: 14}, "token") == nil {
			t.Error("the purchase did not fail")
		}
		if got, err := db.Diamonds(ctx, "ann"); got != 25 {
			t.Errorf("got %d, %v", got, err)
		}

		must(t, db.DeletePlayer(ctx, "ann", time.Now()))
		if lines, err := db.Ledger(ctx, "ann", 0, 10); len(lines) > 0 || err != nil {
			t.Errorf("a deleted player has %v, %v", lines, err)
		}
	})
}
