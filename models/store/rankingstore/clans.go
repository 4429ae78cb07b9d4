package rankingstore

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/updown/rankings"
)

// ClanKinds lists the built-in kinds, and then those that admins added.
func (s *Store) ClanKinds(ctx context.Context) ([]rankings.Kind, error) {
	var added []rankings.Kind
	err := s.db.Read(ctx).Raw("SELECT id, name FROM clan_kinds WHERE NOT retired ORDER BY name_key").Scan(&added).Error
	return append(rankings.BuiltIn(), added...), err
}

// Clans lists the clans of a kind, without their tallies. Countries are not stored.
func (s *Store) Clans(ctx context.Context, kind string) (clans []rankings.Clan, err error) {
	const query = `SELECT clans.id, clans.name, coalesce(players.nickname, ''), coalesce(total.hidden, FALSE) FROM clans
		LEFT JOIN players ON players.id = clans.player_id LEFT JOIN updown_totals AS total ON total.player_id = clans.player_id
		WHERE kind = $1 AND NOT retired`
	var clan rankings.Clan
	_, err = store.Query(s.db.Read(ctx), query, []any{kind}, []any{&clan.ID, &clan.Name, &clan.Nickname, &clan.Hidden}, func() {
		clan.Name = cmp.Or(clan.Name, clan.Nickname.Chosen())
		clans = append(clans, clan)
	})
	return clans, err
}

// ClanTallies says by their ids what the clans of a kind have won, and what a player's part is.
func (s *Store) ClanTallies(ctx context.Context, kind, player string) (map[string]rankings.Tally, error) {
	const query = `SELECT clan, points, backers, 0, FALSE FROM clan_totals WHERE kind = $1
		UNION ALL SELECT clan, 0, 0, points, backing FROM clan_shares WHERE kind = $1 AND player_id = $2`
	tallies := map[string]rankings.Tally{}
	var clan string
	var row rankings.Tally
	_, err := store.Query(s.db.Read(ctx), query, []any{kind, player}, []any{&clan, &row.Points, &row.Backers, &row.Share, &row.Backed}, func() {
		sum := tallies[clan]
		tallies[clan] = rankings.Tally{
			Points: sum.Points + row.Points, Backers: sum.Backers + row.Backers, Share: sum.Share + row.Share, Backed: sum.Backed || row.Backed,
		}
	})
	return tallies, err
}

// BackClan has an account's points count for a clan from now on, or for none of that kind if clan is "".
func (s *Store) BackClan(ctx context.Context, player, kind, clan string) error {
	values := map[string]any{"player": player, "kind": kind, "clan": clan}
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if s.db.Postgres() { // the player before their total, as deleting them does
			if err := tx.Exec("SELECT 1 FROM players WHERE id = @player FOR KEY SHARE", values).Error; err != nil {
				return err
			}
		}
		// Whoever changes a player's shares locks their total first.
		if err := store.OrElse(tx.Exec("UPDATE updown_totals SET best_streak = best_streak WHERE player_id = @player AND account", values), refusal.ErrNotFound); err != nil {
			return err
		}
		err := tx.Exec("UPDATE clan_shares SET backing = FALSE WHERE player_id = @player AND kind = @kind AND backing", values).Error
		if err != nil || clan == "" {
			return err
		}
		return tx.Exec(`INSERT INTO clan_shares (player_id, kind, clan, points, backing, hidden)
			SELECT player_id, @kind, @clan, 0, TRUE, hidden FROM updown_totals WHERE player_id = @player
			ON CONFLICT (player_id, kind, clan) DO UPDATE SET backing = TRUE`, values).Error
	})
}
