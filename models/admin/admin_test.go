package admin_test

import (
	"testing"

	"parlour/models/admin"
)

func TestASwitchCoversItsRoomAndNoNeighbour(t *testing.T) {
	for path, want := range map[string]bool{"/dice": true, "/yahtzee/top": true, "/dicey": false, "/": false} {
		if admin.Under(path, []string{"/dice", "/yahtzee"}) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}
