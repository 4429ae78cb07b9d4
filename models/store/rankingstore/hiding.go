package rankingstore

import "gorm.io/gorm"

// Hide takes a player out of the rankings and the VIPs, and their points out of the clans, or puts
// all back as it was. It may be repeated, and holds for a guest who signs up later.
// It locks the player's total, which games do after their table: change no table after it in the same transaction.
func Hide(tx *gorm.DB, player string, hidden bool) error {
	const hideTotal = `INSERT INTO updown_totals (player_id, points, games, best_streak, hidden) VALUES (?, 0, 0, 0, ?)
		ON CONFLICT (player_id) DO UPDATE SET hidden = excluded.hidden`
	if err := tx.Exec(hideTotal, player, hidden).Error; err != nil {
		return err
	}
	return tx.Exec("UPDATE clan_shares SET hidden = ? WHERE player_id = ?", hidden, player).Error
}
