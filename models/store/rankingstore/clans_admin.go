package rankingstore

import (
	"context"

	"gorm.io/gorm"

	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/updown/rankings"
)

// Kinds and clans are retired and never deleted, so that adding one again by its name brings back its points.

// AddClanKind reports whether there was no such kind yet.
func (s *Store) AddClanKind(ctx context.Context, name string) (added bool, err error) {
	const add = `INSERT INTO clan_kinds (id, name, name_key) VALUES (@id, @name, @key)
		ON CONFLICT (name_key) DO UPDATE SET retired = FALSE, name = excluded.name WHERE clan_kinds.retired`
	values := map[string]any{"id": ids.New(), "name": name, "key": account.Key(name), "most": rankings.MaxKinds}
	return s.addWithinLimit(ctx, add, "SELECT count(*) > @most FROM clan_kinds WHERE NOT retired", values, rankings.ErrTooManyKinds)
}

// AddClan reports whether the kind had no such clan yet.
func (s *Store) AddClan(ctx context.Context, kind, name string) (added bool, err error) {
	return s.addClan(ctx, map[string]any{"kind": kind, "name": name, "key": account.Key(name), "player": nil})
}

// NameVIP gives an account a clan, and reports whether it had none yet.
func (s *Store) NameVIP(ctx context.Context, player string) (added bool, err error) {
	return s.addClan(ctx, map[string]any{"kind": rankings.VIP, "name": "", "key": player, "player": player})
}

func (s *Store) addClan(ctx context.Context, values map[string]any) (added bool, err error) {
	const add = `INSERT INTO clans (id, kind, name, name_key, player_id) VALUES (@id, @kind, @name, @key, @player)
		ON CONFLICT (kind, name_key) DO UPDATE SET retired = FALSE, name = excluded.name WHERE clans.retired`
	values["id"], values["most"] = ids.New(), rankings.MaxClans
	return s.addWithinLimit(ctx, add, "SELECT count(*) > @most FROM clans WHERE kind = @kind AND NOT retired", values, rankings.ErrTooManyClans)
}

func (s *Store) addWithinLimit(ctx context.Context, add, isOver string, values map[string]any, refused error) (added bool, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error {
		if s.db.Postgres() { // or two admins could each count the last free place
			if err := tx.Exec("LOCK TABLE clan_kinds IN SHARE ROW EXCLUSIVE MODE").Error; err != nil {
				return err
			}
		}
		result := tx.Exec(add, values)
		if added = result.RowsAffected > 0; !added {
			return result.Error
		}
		var over bool
		if err := tx.Raw(isOver, values).Scan(&over).Error; err != nil || !over {
			return err
		}
		return refused
	})
	return added && err == nil, err
}

// RetireClanKind takes a kind off the site, and returns its name, or "" if it was not there.
func (s *Store) RetireClanKind(ctx context.Context, id string) (name string, err error) {
	return s.retire(ctx, "UPDATE clan_kinds SET retired = TRUE WHERE id = ? AND NOT retired RETURNING name", id)
}

// RetireClan does the same for a clan or a VIP.
func (s *Store) RetireClan(ctx context.Context, id string) (name string, err error) {
	return s.retire(ctx, `UPDATE clans SET retired = TRUE WHERE id = ? AND NOT retired
		RETURNING coalesce((SELECT accounts.name FROM accounts WHERE accounts.player_id = clans.player_id), name)`, id)
}

func (s *Store) retire(ctx context.Context, statement, id string) (name string, err error) {
	err = s.db.Write(ctx, func(tx *gorm.DB) error { return tx.Raw(statement, id).Scan(&name).Error })
	return name, err
}
