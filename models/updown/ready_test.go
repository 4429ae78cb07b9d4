package updown

import (
	"testing"
	"time"

	"parlour/models/table"
)

// lost has both players guess wrong.
func lost(t *testing.T, public bool) *scene {
	s := placing(t, "ann", "bob")
	s.Public = public
	s.must(s.play("ann", s.wrong()))
	s.must(s.play("bob", s.wrong()))
	s.expect(Over)
	return s
}

func TestFriendsPlayOnWhenAllAreReadyAndKeepScore(t *testing.T) {
	s := lost(t, false)
	s.wait(10 * time.Minute)
	s.must(s.join("ann"))
	s.expect(Over)
	s.must(s.join("bob"))
	s.expect(Starting)
	if got := s.SeatOf("bob").Score; got != WrongPoints {
		t.Errorf("the running score is %v", got)
	}
}

func TestAFriendWhoIsNotReadyIsNotDealtIn(t *testing.T) {
	s := lost(t, false)
	s.must(s.move(func(at table.Moment) error { return s.Start("ann", at) }))
	s.timeUp()
	s.expect(Placing, Thinking, Queued)
	s.must(s.join("bob"))
	s.must(s.play("ann", s.right()))
	s.expect(Placing, Thinking, Thinking)
}

func TestNobodyPaysForAGameThatTheyWereNotThereFor(t *testing.T) {
	s := lost(t, true)
	s.wait(ResultTime)
	s.timeUp()
	s.must(s.play("ann", s.wrong()))
	s.timeUp()
	if s.Phase != Over || s.Game.Life("ann") == nil || s.Game.Life("bob") != nil || s.Has("bob") {
		t.Fatalf("with one of them away: %s", s.state())
	}
	s.wait(ResultTime)
	s.timeUp()
	s.Changes.Result = nil
	s.leave("ann")
	if s.Changes.Result != nil || s.Phase != Closed {
		t.Errorf("a game that nobody played is recorded: %s", s.state())
	}
}
