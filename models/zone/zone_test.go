package zone

import (
	"testing"
	"time"
)

func TestTheDayBeginsAtTheZonesMidnight(t *testing.T) {
	saigon, err := Named(" Asia/Ho Chi Minh ")
	if err != nil {
		t.Fatal(err)
	}
	evening := time.Date(2026, time.March, 14, 18, 0, 0, 0, time.UTC)
	if got := Midnight(evening.In(saigon)); !got.Equal(evening.Add(-time.Hour)) {
		t.Errorf("got %s", got)
	}
}

func TestAZoneMayBeTypedInAnyCase(t *testing.T) {
	for typed, want := range map[string]string{"america/new york": "America/New_York", "EUROPE/ZURICH": "Europe/Zurich", "utc": "UTC"} {
		if got, err := Named(typed); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"local", "../UTC"} {
		if _, err := Named(typed); err == nil {
			t.Errorf("%s passed for a zone", typed)
		}
	}
}
