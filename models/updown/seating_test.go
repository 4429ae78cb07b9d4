package updown

import "testing"

func TestJoiningTwiceIsJoiningOnce(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.must(s.join("cat"))
	before := s.state()
	s.must(s.join("ann"))
	s.must(s.join("cat"))
	s.leave("a stranger")
	if s.state() != before {
		t.Errorf("before %s\nafter  %s", before, s.state())
	}
}

func TestAJoinerEntersInTheExchangeAndPlaysTheNextCard(t *testing.T) {
	s := placing(t, "ann")
	s.must(s.join("bob"))
	s.expect(Placing, Thinking, Queued)
	s.must(s.play("ann", s.wrong()))
	s.expect(Exchange, Played, Queued)
	if !s.OwnView("bob").Entering || s.OwnView("ann").Entering {
		t.Error("bob alone should be entering")
	}
	s.timeUp()
	s.expect(Placing, Out, Thinking)
	if s.Game.Life("bob").From != 1 || s.OwnView("bob").Entering {
		t.Errorf("bob has life %+v and sees %+v", s.Game.Life("bob"), s.OwnView("bob"))
	}
}

func TestLeavingIsAWrongGuessEvenAfterARightPick(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.must(s.play("ann", s.right()))
	s.leave("ann")
	if seat := s.View().Seats[0]; seat.Role != Gone || s.Host != "bob" {
		t.Errorf("ann's seat is %+v and the host is %s", seat, s.Host)
	}
	s.must(s.play("bob", s.right()))
	if turns := s.Game.Life("ann").Turns; len(turns) != 1 || turns[0] != (Turn{Left, -4}) || len(s.Seats) != 1 {
		t.Errorf("ann's turns are %v, the seats %+v", turns, s.Seats)
	}
}

func TestComingBackGivesNoSecondLife(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.leave("ann")
	s.must(s.join("ann"))
	s.must(s.play("bob", s.right()))
	s.timeUp()
	s.expect(Placing, Out, Thinking)
}

func TestNobodyWaitsForAPlayerWhoLeft(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.must(s.play("ann", s.right()))
	s.leave("bob")
	s.expect(Placing, Thinking, Watching)
}

func TestAJoinerTakesTheLowestFreeSeat(t *testing.T) {
	s := waiting(t, "ann", "bob", "cat")
	s.leave("bob")
	s.must(s.join("dan"))
	if s.SeatOf("dan").Number != 1 || s.SeatOf("cat").Number != 2 {
		t.Errorf("got %+v", s.Seats)
	}
}

func TestTheLastToLeaveClosesTheTableAndFinishesTheGame(t *testing.T) {
	s := waiting(t, "ann")
	s.leave("ann")
	s.expect(Closed)

	s = placing(t, "ann")
	s.leave("ann")
	s.expect(Closed)
	if s.LastGame != s.Game.ID || s.Game.Life("ann").Points() != -4 {
		t.Errorf("last game %q, game %+v", s.LastGame, s.Game)
	}
}

func TestOnlyTwoMissesInARowFreeASeat(t *testing.T) {
	s := placing(t, "ann")
	nextGame := func() {
		t.Helper()
		s.expect(Over, Ready)
		s.timeUp()
		s.timeUp()
	}
	s.timeUp()
	nextGame()
	s.must(s.play("ann", s.wrong()))
	nextGame()
	s.timeUp()
	nextGame()
	s.timeUp()
	s.expect(Over, Watching)
	if !s.OwnView("ann").LostSeat || s.OwnView("").LostSeat {
		t.Error("ann, and only she, should be told that her seat was freed")
	}
	if s.OwnView("").Host {
		t.Error("a passer-by is taken for the host of an empty table")
	}

	empty := s.stored()
	s.must(s.join("bob"))
	if s.Phase != Starting || s.Host != "bob" {
		t.Errorf("a joiner should keep the table going, but it is %s with host %q", s.Phase, s.Host)
	}
	s.Table = empty
	s.timeUp()
	s.expect(Closed)
}
