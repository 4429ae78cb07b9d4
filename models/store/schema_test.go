package store_test

import (
	"testing"

	"parlour/models/store/storetest"
)

// Without one, deleting a single player or game reads the whole table.
func TestEveryForeignKeyHasAnIndex(t *testing.T) {
	const unindexed = `SELECT own.name || '.' || key."from" FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS key
		WHERE own.type = 'table' AND NOT EXISTS (
			SELECT 1 FROM pragma_index_list(own.name) AS list, pragma_index_info(list.name) AS part
			WHERE NOT list.partial AND part.seqno = 0 AND part.name = key."from")`
	if columns := storetest.SQLite(t).Column(t, unindexed); len(columns) > 0 {
		t.Errorf("no index begins with %v", columns)
	}
}
