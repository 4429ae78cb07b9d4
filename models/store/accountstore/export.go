package accountstore

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"parlour/models/store"
)

// exportPage is how many rows are held at once. No query stays open while a slow download is written to.
const exportPage = 200

// ExportPlayer hands write all that is stored about a player, a row at a time and table by table.
func (s *Store) ExportPlayer(ctx context.Context, player string, write func(table string, row map[string]any) error) error {
	for _, data := range s.data {
		if err := s.export(ctx, data, player, write); err != nil {
			return fmt.Errorf("export %s: %w", data.Table, err)
		}
	}
	return nil
}

func (s *Store) export(ctx context.Context, data store.PlayerData, player string, write func(string, map[string]any) error) error {
	order := "1"
	for i := range strings.Count(data.Export, ",") {
		order += ", " + strconv.Itoa(i+2)
	}
	query := "SELECT " + data.Export + " FROM " + data.Table + " WHERE " + data.Column + " = ? ORDER BY " + order + " LIMIT ? OFFSET ?"
	for skip := 0; ; skip += exportPage {
		var rows []map[string]any
		if err := s.db.Read(ctx).Raw(query, player, exportPage, skip).Scan(&rows).Error; err != nil {
			return err
		}
		for i, row := range rows {
			rows[i] = nil // an expanded row may be large
			if data.Expand != nil {
				if err := data.Expand(s.db.Read(ctx), row); err != nil {
					return err
				}
			}
			if err := write(data.Table, row); err != nil {
				return err
			}
		}
		if len(rows) < exportPage {
			return nil
		}
	}
}
