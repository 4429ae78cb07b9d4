package updown

import (
	"slices"
	"testing"
	"time"

	"parlour/models/nickname"
	"parlour/models/table"
)

func TestNamesakesAreToldApart(t *testing.T) {
	lobby := NewTable("t", Settings{Seats: 4, Seconds: 10}, table.Player{ID: "a", Nickname: "owl-20"}, time.Time{})
	for _, joiner := range []table.Player{{ID: "b", Nickname: "owl-20"}, {ID: "c", Nickname: "owl-21"}, {ID: "d", Nickname: "fox-20"}} {
		if err := lobby.Join(joiner, table.Moment{}); err != nil {
			t.Fatal(err)
		}
	}
	want := []nickname.Nickname{"owl-20", "owl-21", "owl-22", "fox-20"}
	var got []nickname.Nickname
	for _, player := range lobby.Players() {
		got = append(got, player.Nickname)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
