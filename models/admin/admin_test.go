package admin_test

import (
	"testing"
	"time"

	"parlour/models/admin"
)

func TestASwitchCoversItsRoomAndNoNeighbour(t *testing.T) {
	room := admin.Switch{Prefixes: []string{"/dice", "/yahtzee"}}
	for path, want := range map[string]bool{"/dice": true, "/yahtzee/top": true, "/dicey": false, "/": false} {
		if room.Covers(path) != want {
			t.Errorf("%s: want %v", path, want)
		}
	}
}

func TestTheDayBeginsAtTheZonesMidnight(t *testing.T) {
	zone, err := zone.Named(" Asia/Ho Chi Minh ")
	if err != nil {
		t.Fatal(err)
	}
	evening := time.Date(2026, time.March, 14, 18, 0, 0, 0, time.UTC)
	if got := zone.Midnight(evening.In(zone)); !got.Equal(evening.Add(-time.Hour)) {
		t.Errorf("got %s", got)
	}
	if _, err := zone.Named("../UTC"); err == nil {
		t.Error("a path passed for a zone")
	}
}

func TestAZoneMayBeTypedInAnyCase(t *testing.T) {
	for typed, want := range map[string]string{"america/new york": "America/New_York", "EUROPE/ZURICH": "Europe/Zurich", "utc": "UTC"} {
		if zone, err := zone.Named(typed); err != nil || zone.String() != want {
			t.Errorf("%s: got %v, %v", typed, zone, err)
		}
	}
	if _, err := zone.Named("local"); err == nil {
		t.Error("the server's own zone passed")
	}
}
