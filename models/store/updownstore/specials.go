package updownstore

import (
	"gorm.io/gorm"

	"parlour/models/store"
	"parlour/models/store/shopstore"
	"parlour/models/table"
	"parlour/models/updown"
)

// The day never goes back, so a server whose clock is behind at midnight cannot start it afresh.
const countSpecial = `
	INSERT INTO updown_special_days AS days (player_id, day, played) VALUES (@player, @day, 1)
	ON CONFLICT (player_id) DO UPDATE SET
		played = CASE WHEN days.day < excluded.day THEN 1 ELSE days.played + 1 END,
		day = CASE WHEN days.day < excluded.day THEN excluded.day ELSE days.day END
	WHERE days.day < excluded.day OR days.played < @most`

const selectPockets = `
	SELECT owned.player_id, item, quantity, COALESCE(day, 0) AS day, COALESCE(played, 0) AS played
	FROM owned_items AS owned LEFT JOIN updown_special_days AS days ON days.player_id = owned.player_id
	WHERE owned.player_id IN ? AND quantity > 0`

// spendSpecial uses up the special card of a new pick and counts it for the day, or refuses the pick.
func spendSpecial(tx *gorm.DB, player string, pick table.Move) error {
	if !updown.Guess(pick.Choice).Special() {
		return nil
	}
	if err := shopstore.UseCard(tx, player, pick.Choice); err != nil {
		return err
	}
	day := updown.DayOf(pick.At)
	return store.OrElse(tx.Exec(countSpecial, map[string]any{"player": player, "day": day, "most": updown.SpecialsPerDay}), updown.ErrDayCap)
}

// fillPockets copies into the table what its players bring to a game, so that showing it costs no query.
func fillPockets(tx *gorm.DB, t *updown.Table) error {
	due := t.PocketsDue()
	if len(due) == 0 {
		return nil
	}
	var rows []struct {
		PlayerID              string
		Item                  updown.Guess
		Quantity, Day, Played int
	}
	if err := tx.Raw(selectPockets, due).Scan(&rows).Error; err != nil {
		return err
	}
	if t.Pockets == nil {
		t.Pockets = map[string]updown.Pocket{}
	}
	for _, player := range due {
		delete(t.Pockets, player)
	}
	for _, row := range rows {
		if !row.Item.Special() {
			continue
		}
		if _, begun := t.Pockets[row.PlayerID]; !begun {
			t.Pockets[row.PlayerID] = updown.Pocket{Cards: map[updown.Guess]int{}, Day: row.Day, Played: row.Played}
		}
		t.Pockets[row.PlayerID].Cards[row.Item] = row.Quantity
	}
	return nil
}
