package leaderboard

import (
	"slices"
	"testing"
)

func TestEqualScoresShareAPlace(t *testing.T) {
	var places []int
	for _, entry := range Rank([]Entry{{Score: 300}, {Score: 250}, {Score: 250}, {Score: 250}, {Score: 90}}) {
		places = append(places, entry.Place)
	}
	if want := []int{1, 2, 2, 2, 5}; !slices.Equal(places, want) {
		t.Errorf("places %v, want %v", places, want)
	}
}
