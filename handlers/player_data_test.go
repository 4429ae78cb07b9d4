package handlers_test

import (
	"strings"
	"sync"
	"testing"

	"gorm.io/gorm"

	"parlour/handlers/sitetest"
)

func TestEveryColumnThatRefersToAPlayerIsExportedAndDeleted(t *testing.T) {
	site := sitetest.New(t)
	var columns []struct{ InTable, Name, OnDelete string }
	err := site.Store.Read(t.Context()).Raw(`SELECT t.name AS in_table, c.name, coalesce(k.on_delete, '') AS on_delete
		FROM sqlite_schema t JOIN pragma_table_info(t.name) c LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name
		WHERE t.type = 'table' AND (k."table" IN ('players', 'accounts') OR c.name LIKE '%player_id' OR c.name IN ('player', 'owner'))`).Scan(&columns).Error
	if err != nil || len(columns) == 0 {
		t.Fatal(err)
	}
	var queries sync.Map
	site.Stop() // callbacks must not be added while queries run
	err = site.Store.Read(t.Context()).Callback().Row().After("gorm:row").Register("test", func(db *gorm.DB) {
		queries.Store(db.Statement.SQL.String(), true)
	})
	if err != nil {
		t.Fatal(err)
	}
	site.Start()
	site.SignedUp("Ann").Get("/account/export").OK()
	var asked strings.Builder
	for query := range queries.Range {
		asked.WriteString(query.(string))
	}
	for _, column := range columns {
		if !strings.Contains(asked.String(), "FROM "+column.InTable+" WHERE "+column.Name+" = ? ORDER BY 1") {
			t.Errorf("%s.%s is in no room's Data, so it would be left out of a player's download", column.InTable, column.Name)
		}
		if column.OnDelete != "CASCADE" && column.OnDelete != "SET NULL" {
			t.Errorf("%s.%s needs REFERENCES players (id) ON DELETE CASCADE, or SET NULL", column.InTable, column.Name)
		}
	}
}
