package updown

import (
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"parlour/models/table"
)

func TestRefusalsChangeNothing(t *testing.T) {
	start := func(s *scene, id string) error { return s.Start(id, s.moment()) }
	entropy := func(s *scene, id string) error { return s.AddEntropy(id, []byte{1}, s.now) }
	play := func(s *scene, id string) error { return s.play(id, Up) }
	lastMoment := func(s *scene) { s.now = s.Deadline }
	tests := []struct {
		name    string
		lobby   func(failer, ...string) *scene // with ann, bob and cat
		prepare func(s *scene)
		move    func(s *scene, id string) error
		by      string
		want    error
	}{
		{"a guest starts", waiting, nil, start, "bob", table.ErrNotHost},
		{"a second start", starting, nil, start, "ann", table.ErrStarted},
		{"a full table", waiting, nil, (*scene).join, "dan", table.ErrFull},
		{"the last seat is promised", placing, func(s *scene) { s.leave("cat"); s.must(s.join("eve")) }, (*scene).join, "dan", table.ErrFull},
		{"a stranger's entropy", starting, nil, entropy, "dan", table.ErrNotSeated},
		{"entropy before the commitment", waiting, nil, entropy, "ann", ErrEntropyClosed},
		{"entropy at zero", starting, lastMoment, entropy, "ann", ErrEntropyClosed},
		{"entropy after the first card", placing, nil, entropy, "ann", ErrEntropyClosed},
		{"entropy twice", starting, func(s *scene) { s.must(entropy(s, "ann")) }, entropy, "ann", ErrEntropyGiven},
		{"a stranger's pick", placing, nil, play, "dan", table.ErrNotSeated},
		{"a pick before the first card", starting, nil, play, "ann", ErrRoundOver},
		{"a pick at zero", placing, lastMoment, play, "ann", ErrRoundOver},
		{"a pick without the token", placing, nil, func(s *scene, id string) error { return s.Play(id, "", Up, s.moment()) }, "ann", ErrRoundOver},
		{"a second pick", placing, func(s *scene) { s.must(s.play("ann", Down)) }, play, "ann", ErrPlayed},
		{"a pick when out", placing, func(s *scene) { s.must(s.play("bob", s.right())); s.timeUp() }, play, "ann", ErrNotIn},
		{"a pick while waiting for a seat", placing, func(s *scene) { s.leave("cat"); s.must(s.join("dan")) }, play, "dan", ErrNotIn},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s := tt.lobby(t, "ann", "bob", "cat")
			if tt.prepare != nil {
				tt.prepare(s)
			}
			before := s.state()
			if err := tt.move(s, tt.by); !errors.Is(err, tt.want) || s.state() != before {
				t.Errorf("got %v, want %v\nbefore %s\nafter  %s", err, tt.want, before, s.state())
			}
		})
	}
}

func TestAPickForTheRoundBeforeIsRefused(t *testing.T) {
	s := placing(t, "ann")
	token := s.Round.Token
	s.must(s.play("ann", s.right()))
	if err := s.Play("ann", token, Up, s.moment()); !errors.Is(err, ErrRoundOver) {
		t.Errorf("got %v", err)
	}
}

func TestAPickKeepsItsReactionTime(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.wait(1234 * time.Millisecond)
	s.must(s.play("ann", Even))
	if got := s.Round.Moves["ann"]; got.Choice != "even" || got.At.Sub(s.Round.Opened) != 1234*time.Millisecond {
		t.Errorf("got %+v", got)
	}
}

func TestEntropyGoesInSeatOrderAndServesOneGame(t *testing.T) {
	s := starting(t, "ann", "bob", "cat")
	s.must(s.AddEntropy("cat", []byte{3}, s.now))
	s.must(s.AddEntropy("ann", []byte{1}, s.now))
	if s.View().Entropy != "" || s.OwnView("ann").OwesEntropy || !s.OwnView("bob").OwesEntropy {
		t.Error("while the list is open it should be hidden, and only bob should owe a value")
	}
	s.timeUp()
	if got := s.View().Entropy; got != "01,03" {
		t.Errorf("the first game has entropy %q", got)
	}
	first := s.View().Commitment
	for _, phase := range []Phase{Over, Starting, Placing} {
		s.timeUp()
		s.expect(phase)
	}
	if got := s.View(); got.Entropy != "" || got.Commitment == first {
		t.Errorf("the second game has entropy %q and commitment %s", got.Entropy, got.Commitment)
	}
}

func TestOnlyATableByLinkKeepsItsName(t *testing.T) {
	for public, want := range map[bool]string{true: "", false: "Class 4b"} {
		lobby := NewTable("table", Settings{Seats: 2, Public: public, Name: "Class 4b"}, player("ann"), time.Time{})
		if got := lobby.Name; got != want {
			t.Errorf("public %v: got %q, want %q", public, got, want)
		}
	}
}

func TestGeneratedNamesUseEveryPlace(t *testing.T) {
	seen := map[string]bool{}
	for i := range 1000 {
		place, number := GeneratedName(strconv.Itoa(i))
		if !slices.Contains(Places, place) || number < 20 || number > 59 {
			t.Fatalf("got %s %d", place, number)
		}
		seen[place] = true
	}
	if len(seen) != len(Places) {
		t.Errorf("used only %v", seen)
	}
}
