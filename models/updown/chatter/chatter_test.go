package chatter

import (
	"errors"
	"strings"
	"testing"
	"time"

	"parlour/models/table"
	"parlour/models/updown"
)

func seated(t *testing.T, public bool, players ...string) *updown.Table {
	t.Helper()
	lobby := updown.NewTable("t", updown.Settings{Seats: 8, Public: public}, table.Player{ID: players[0]}, time.Time{})
	for _, id := range players[1:] {
		if err := lobby.Join(table.Player{ID: id}, table.Moment{}); err != nil {
			t.Fatal(err)
		}
	}
	return lobby
}

func TestAPageHearsAnEmoteOnce(t *testing.T) {
	lobby := seated(t, false, "a", "b", "c")
	emote, err := lobby.Say("b", "wow", table.ParseSeats("0,1"), time.Unix(1, 0))
	if err != nil {
		t.Fatal(err)
	}
	fresh := []table.Emote{emote, {Player: "gone", Preset: "hello"}}
	for player, want := range map[string]int{"a": 0, "b": 0, "c": 1, "onlooker": 1} {
		page := Listener{Player: player}
		first := page.Hear(lobby, fresh)
		if len(first) != want || want == 1 && first[0].Seat.Number != 1 || page.Hear(lobby, fresh) != nil {
			t.Errorf("%s hears %v, or hears it again", player, first)
		}
	}
	if _, err := lobby.Say("b", "go up", 0, time.Time{}); !errors.Is(err, table.ErrNoEmote) {
		t.Errorf("free text: %v", err)
	}
	if _, err := lobby.Say("onlooker", "wow", 0, time.Time{}); !errors.Is(err, table.ErrNotSeated) {
		t.Errorf("an onlooker: %v", err)
	}
}

func TestARosterHoldsOnlyWhatIsForItsPeer(t *testing.T) {
	lobby := seated(t, false, "a", "b", "c", "shy")
	directory := Directory{
		Peers:         []Peer{{"1", "a"}, {"2", "b"}, {"3", "c"}, {"4", "gone"}},
		Introductions: []Introduction{{"1", "2", "for b"}, {"1", "3", "for c"}},
	}
	roster := directory.RosterOf(lobby, "b")
	if c := roster.Contacts; roster.Own != "2" || len(c) != 2 || c[0].Description != "for b" || !c[0].Calls || c[1].Calls || c[1].Description != "" {
		t.Errorf("b is told %+v", roster)
	}
	for _, told := range []Roster{directory.RosterOf(lobby, "shy"), directory.RosterOf(lobby, "gone"), directory.RosterOf(seated(t, true, "a", "b"), "b")} {
		if told.Own != "" || told.Contacts != nil {
			t.Errorf("an outsider is told %+v", told)
		}
	}
}

func TestDescriptionsHaveALimit(t *testing.T) {
	longest := "v=0\r\n" + strings.Repeat("a", MaxDescription-5)
	for text, good := range map[string]bool{longest: true, longest + "a": false, "hello": false, "v=0\x00": false, "v=0\xff": false} {
		if (CheckDescription(text) == nil) != good {
			t.Errorf("%.10q of %d bytes: want %v", text, len(text), good)
		}
	}
}

func FuzzParseSeats(f *testing.F) {
	for _, text := range []string{"", "0,11", "12,-1,64,x", ",,"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if seats := table.ParseSeats(text); seats < 0 || seats >= 1<<31 {
			t.Errorf("%q gives %b", text, seats)
		}
	})
}
