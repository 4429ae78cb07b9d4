package adminstore

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlour/models/store"
)

func TestTheFiguresOfADayScanNoHistory(t *testing.T) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "parlour.db"), "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	scan := regexp.MustCompile(`^SCAN (\w+)`)
	for _, figure := range figures {
		var steps []struct{ Detail string }
		query := strings.NewReplacer("@since", "2", "@seen", "1").Replace(figure[1])
		if err := db.Read(t.Context()).Raw("EXPLAIN QUERY PLAN " + query).Scan(&steps).Error; err != nil || len(steps) == 0 {
			t.Fatalf("%s has no plan: %v", figure[0], err)
		}
		for _, step := range steps {
			if table := scan.FindStringSubmatch(step.Detail); table != nil && table[1] != "played" {
				t.Errorf("%s: %s", figure[0], step.Detail)
			}
		}
	}
}
