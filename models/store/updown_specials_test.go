package store_test

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"parlour/models/store/storetest"
	"parlour/models/updown"
	"parlour/models/updown/shop"
)

func givePasses(t *testing.T, db *storetest.Store, player string, count int) {
	t.Helper()
	_, err := db.EnsurePlayer(t.Context(), player)
	must(t, err)
	must(t, db.GrantGift(t.Context(), player, shop.Gift{Reason: "passes", Items: slices.Repeat([]string{shop.Pass}, count)}))
	must(t, db.ClaimGifts(t.Context(), player, "passes"))
}

func expectPasses(t *testing.T, db *storetest.Store, player string, want int) {
	t.Helper()
	if owned, err := db.OwnedItems(t.Context(), player); err != nil || owned[shop.Pass] != want {
		t.Errorf("%s owns %v, %v; want %d Passes", player, owned, err, want)
	}
}

// passEverywhere plays a Pass at so many tables at once, and returns how many were taken.
func passEverywhere(t *testing.T, db *storetest.Store, player string, tables int, refused error) int {
	t.Helper()
	var ids []string
	for range tables {
		ids = append(ids, dealt(t, db, player))
	}
	var taken atomic.Int32
	together(tables, func(i int) {
		if _, err := storetest.Change(t.Context(), db, ids[i], noon, pick(player, updown.Pass)); err == nil {
			taken.Add(1)
		} else if table, _ := db.Lobby(t.Context(), ids[i]); !errors.Is(err, refused) || len(table.Round.Moves) > 0 {
			t.Errorf("got %v and the picks %v", err, table.Round.Moves)
		}
	})
	return int(taken.Load())
}

func TestOneSpecialCardIsPlayedOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		givePasses(t, db, "ann", 1)
		if taken := passEverywhere(t, db, "ann", 5, shop.ErrNoCard); taken != 1 {
			t.Errorf("it was played %d times", taken)
		}
		expectPasses(t, db, "ann", 0)
	})
}

func TestASeventhSpecialCardInADayIsRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		givePasses(t, db, "ann", 10)
		if taken := passEverywhere(t, db, "ann", 9, updown.ErrDayCap); taken != 6 {
			t.Errorf("%d were played", taken)
		}
		expectPasses(t, db, "ann", 4)

		id := dealt(t, db, "ann")
		midnight := func(table *updown.Table) error {
			table.Resume(noon.Add(12 * time.Hour))
			return table.Play("ann", table.Round.Token, updown.Pass, at(noon.Add(12*time.Hour)))
		}
		changeTable(t, db, id, midnight)
		expectPasses(t, db, "ann", 3)
	})
}

func TestPocketsAreFilledForAGameAndForAJoiner(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		id := dealt(t, db, "ann")
		givePasses(t, db, "ann", 2)
		givePasses(t, db, "bob", 1)
		table := changeTable(t, db, id, func(table *updown.Table) error { return table.Join(guest("bob"), at(noon)) })
		if len(table.Pockets) != 1 || table.Pockets["bob"].Cards[updown.Pass] != 1 {
			t.Errorf("after the join the pockets are %v", table.Pockets)
		}
		if picked := changeTable(t, db, id, pick("ann", updown.Pass)); picked.Version != table.Version {
			t.Error("the table's version gives a special card away")
		}
		for table.Phase != updown.Starting {
			table = changeTable(t, db, id, timeUp)
		}
		if pocket := loadTable(t, db, id).Pockets["ann"]; pocket.Cards[updown.Pass] != 1 || pocket.Played != 1 {
			t.Errorf("in the next game ann has %+v", pocket)
		}
	})
}

func TestGiftsComeWithTheEndOfAGameAndAchievementsOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		waiting := 0
		for _, earned := range []int{2, 1} { // the deck begins with a tie
			id := dealt(t, db, "ann")
			for table, i := loadTable(t, db, id), 0; i < 5; i++ {
				deck := table.Game.Recipe.Order()
				changeTable(t, db, id, pick("ann", updown.RightGuess(deck[i], deck[i+1])), advance)
			}
			if got, err := db.GiftsWaiting(t.Context(), "ann"); got != waiting || err != nil {
				t.Errorf("during the game %d gifts wait, %v", got, err)
			}
			over := changeTable(t, db, id, timeUp)
			waiting += earned
			if got, err := db.GiftsWaiting(t.Context(), "ann"); got != waiting || err != nil || over.OwnView("ann").Gifts != earned {
				t.Errorf("after it %d wait, %v, and the table shows %v", got, err, over.Gifts)
			}
		}
		for range 8 {
			changeTable(t, db, dealt(t, db, "ann"), timeUp)
		}
		gifts, err := db.Gifts(t.Context(), "ann", 10)
		if err != nil || len(gifts) != waiting+1 || !slices.ContainsFunc(gifts, func(gift shop.Gift) bool { return gift.Reason == "games/10" }) {
			t.Errorf("after ten games: %v, %v", gifts, err)
		}
	})
}
