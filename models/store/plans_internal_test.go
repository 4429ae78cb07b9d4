package store

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func emptyForPlans(t *testing.T) *DB {
	t.Helper()
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "parlour.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// Without one, deleting a single player or game reads the whole table.
func TestEveryForeignKeyHasAnIndex(t *testing.T) {
	const unindexed = `SELECT own.name || '.' || key."from" FROM sqlite_schema AS own, pragma_foreign_key_list(own.name) AS key
		WHERE own.type = 'table' AND NOT EXISTS (
			SELECT 1 FROM pragma_index_list(own.name) AS list, pragma_index_info(list.name) AS part
			WHERE NOT list.partial AND part.seqno = 0 AND part.name = key."from")`
	if columns := emptyForPlans(t).Column(t, unindexed); len(columns) > 0 {
		t.Errorf("no index begins with %v", columns)
	}
}

func TestTheFiguresOfADayScanNoHistory(t *testing.T) {
	s, scan := emptyForPlans(t), regexp.MustCompile(`^SCAN (\w+)`)
	for _, figure := range figures {
		var steps []struct{ Detail string }
		query := strings.NewReplacer("@since", "2", "@seen", "1").Replace(figure[1])
		if err := s.Read(t.Context()).Raw("EXPLAIN QUERY PLAN " + query).Scan(&steps).Error; err != nil || len(steps) == 0 {
			t.Fatalf("%s has no plan: %v", figure[0], err)
		}
		for _, step := range steps {
			if table := scan.FindStringSubmatch(step.Detail); table != nil && table[1] != "played" && table[1] != "updown_seats" {
				t.Errorf("%s: %s", figure[0], step.Detail)
			}
		}
	}
}
