package storetest

import (
	"context"
	"testing"
	"time"

	"gorm.io/gorm"

	"parlour/models/cotuong"
	"parlour/models/nickname"
	"parlour/models/store/rankingstore"
	"parlour/models/store/shopstore"
	"parlour/models/table"
	"parlour/models/updown"
	"parlour/models/updown/shop"
)

// EnsurePlayer makes a guest, if there is no such player yet.
func (s *Store) EnsurePlayer(ctx context.Context, id string) (nickname.Nickname, error) {
	return s.CreateGuest(ctx, id, time.Now())
}

// GrantGift leaves a gift for a player.
func (s *Store) GrantGift(ctx context.Context, player string, gift shop.Gift) error {
	return s.Write(ctx, func(tx *gorm.DB) error { return shopstore.GrantGift(tx, player, gift) })
}

// HideFromRankings does what a flag does.
func (s *Store) HideFromRankings(ctx context.Context, player string, hidden bool) error {
	return s.Write(ctx, func(tx *gorm.DB) error { return rankingstore.Hide(tx, player, hidden) })
}

// Exported is a player's download, by table.
func (s *Store) Exported(ctx context.Context, player string) (map[string][]map[string]any, error) {
	tables := map[string][]map[string]any{}
	return tables, s.ExportPlayer(ctx, player, func(table string, row map[string]any) error {
		tables[table] = append(tables[table], row)
		return nil
	})
}

// Lobby loads a table of Up and Down.
func (s *Store) Lobby(ctx context.Context, id string) (*updown.Table, error) {
	game, err := s.Table(ctx, id)
	lobby, _ := game.(*updown.Table)
	return lobby, err
}

// Match loads a table of Cờ tướng.
func (s *Store) Match(ctx context.Context, id string) (*cotuong.Match, error) {
	game, err := s.Table(ctx, id)
	match, _ := game.(*cotuong.Match)
	return match, err
}

// Change takes a table through steps, in one transaction.
func Change[G table.Game](ctx context.Context, s *Store, id string, now time.Time, steps ...func(G) error) (changed G, err error) {
	game, err := s.ChangeTable(ctx, id, func(game table.Game) (time.Time, error) {
		for _, step := range steps {
			if err := step(game.(G)); err != nil {
				return now, err
			}
		}
		return now, nil
	})
	if err == nil {
		changed = game.(G)
	}
	return changed, err
}

// Play stores a finished game of Up and Down, as the end of a table's last round does.
func (s *Store) Play(ctx context.Context, game updown.Game, now time.Time) error {
	lobby := &updown.Table{Table: table.Table{ID: game.ID, Kind: updown.Kind, Stage: table.Closed}, Game: game}
	lobby.Changes.Result = &table.Result{ID: game.ID, Record: &lobby.Game}
	return s.CreateTable(ctx, lobby, now)
}

// Exec runs statements in one transaction.
func (s *Store) Exec(ctx context.Context, statements ...string) error {
	return s.Write(ctx, func(tx *gorm.DB) error {
		for _, statement := range statements {
			if err := tx.Exec(statement).Error; err != nil {
				return err
			}
		}
		return nil
	})
}

// Column returns the values of a query with one column.
func (s *Store) Column(tb testing.TB, query string) (values []string) {
	tb.Helper()
	if err := s.Read(tb.Context()).Raw(query).Scan(&values).Error; err != nil {
		tb.Fatal(err)
	}
	return values
}
