package updownstore

import (
	"gorm.io/gorm"

	"parlour/models/store"
	"parlour/models/store/shopstore"
	"parlour/models/updown"
	"parlour/models/updown/gifts"
)

const (
	selectGamesPlayed = `SELECT total.player_id, total.games FROM updown_results AS result
		JOIN updown_totals AS total ON total.player_id = result.player_id WHERE result.game_id = $1`
	selectGift = "SELECT 1 FROM gifts WHERE player_id = $1 AND reason = $2"
)

// grantGameGifts gives out what a table's game has earned, once it is in the totals, and notes it for the result screen.
func grantGameGifts(tx *gorm.DB, table *updown.Table) error {
	game := &table.Game
	var player string
	var count int
	games := map[string]int{}
	if _, err := store.Query(tx, selectGamesPlayed, []any{game.ID}, []any{&player, &count}, func() { games[player] = count }); err != nil {
		return err
	}
	table.Gifts = map[string]int{}
	for _, life := range game.Lives {
		earned := gifts.ForStreak(game.ID, life)
		for _, gift := range gifts.Achievements(game, life, games[life.ID]) {
			had, err := store.Query(tx, selectGift, []any{life.ID, gift.Reason}, []any{new(int)}, nil)
			if err != nil {
				return err
			}
			if had == 0 {
				earned = append(earned, gift)
			}
		}
		for _, gift := range earned {
			if err := shopstore.GrantGift(tx, life.ID, gift); err != nil {
				return err
			}
		}
		if len(earned) > 0 {
			table.Gifts[life.ID] = len(earned)
		}
	}
	return nil
}
