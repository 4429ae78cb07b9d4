package updown

import (
	"testing"
	"time"

	"parlour/models/table"
)

func TestEachPhaseLastsItsTime(t *testing.T) {
	exchange := func(t failer, players ...string) *scene {
		s := placing(t, players...)
		s.must(s.join("bob"))
		s.timeUp()
		return s
	}
	over := func(t failer, players ...string) *scene {
		s := placing(t, players...)
		s.timeUp()
		return s
	}
	tests := []struct {
		lobby       func(failer, ...string) *scene
		phase, next Phase
		lasts       time.Duration
	}{
		{waiting, Waiting, Closed, 30 * time.Minute},
		{starting, Starting, Placing, 3 * time.Second},
		{placing, Placing, Over, 10 * time.Second},
		{exchange, Exchange, Placing, 1500 * time.Millisecond},
		{over, Over, Closed, 30 * time.Minute},
	}
	for _, tt := range tests {
		t.Run(string(tt.phase), func(t *testing.T) {
			s := tt.lobby(t, "ann")
			s.wait(tt.lasts - 1)
			s.expect(tt.phase)
			s.wait(1)
			s.expect(tt.next)
		})
	}
}

func TestTheLastPickRevealsAtOnce(t *testing.T) {
	s := placing(t, "ann", "bob")
	s.must(s.play("ann", s.right()))
	s.expect(Placing, Played, Thinking)
	s.must(s.play("bob", s.wrong()))
	s.expect(Placing, Thinking, Out)
	if last := s.OwnView("bob").Last; last == nil || last.Points != -4 || s.OwnView("ann").Streak != 1 {
		t.Errorf("ann sees %+v, and bob's last turn is %+v", s.OwnView("ann"), last)
	}
	s.must(s.play("ann", s.wrong())) // nobody waits for bob
	s.expect(Over, Ready, Ready)
	if s.LastGame != s.Game.ID || len(s.Game.Cards) != 3 {
		t.Errorf("last game %q after %v", s.LastGame, s.Game.Cards)
	}
}

func TestADeadlineFoundLate(t *testing.T) {
	t.Run("by three seconds counts", func(t *testing.T) {
		s := placing(t, "ann", "bob")
		s.must(s.play("ann", s.right()))
		s.wait(13 * time.Second)
		s.expect(Placing, Thinking, Out)
	})
	t.Run("by more reopens the round and keeps its picks", func(t *testing.T) {
		s := placing(t, "ann", "bob")
		s.must(s.play("ann", s.right()))
		token := s.Round.Token
		s.wait(13*time.Second + 1)
		s.expect(Placing, Played, Thinking)
		if s.Round.Token != token || s.Deadline.Sub(s.now) != 10*time.Second {
			t.Errorf("round %s has %v left", s.Round.Token, s.Deadline.Sub(s.now))
		}
	})
	t.Run("by a pick takes the pick", func(t *testing.T) {
		s := placing(t, "ann", "bob")
		s.now = s.now.Add(time.Hour)
		s.must(s.play("bob", Up))
		s.expect(Placing, Thinking, Played)
	})
}

func TestOnlyAJoinerKeepsAWaitingTableOpen(t *testing.T) {
	s := waiting(t, "ann")
	s.wait(20 * time.Minute)
	s.must(s.join("bob"))
	s.wait(20 * time.Minute)
	s.expect(Waiting)
	s.Resume(s.now)
	s.wait(time.Hour / 6)
	s.expect(Closed)
}

func TestSecondsLeft(t *testing.T) {
	var now time.Time
	for left, want := range map[time.Duration]int{-time.Hour: 0, 0: 0, 1: 1, time.Second: 1, time.Second + 1: 2, 10 * time.Second: 10} {
		if got := table.SecondsLeft(now.Add(left), now); got != want {
			t.Errorf("%v shows as %d, want %d", left, got, want)
		}
	}
}

func TestARoundInWhichPicksCouldNotBeStoredIsExcusedOnce(t *testing.T) {
	lobby := &Table{Phase: Placing, Table: table.Table{Options: table.Options{"seconds": 10}, Deadline: time.Unix(110, 0)}}
	for _, tt := range []struct{ trouble, now, deadline int64 }{
		{99, 110, 110},  // before the round
		{105, 109, 110}, // there is still time
		{105, 110, 120},
		{105, 120, 120},
	} {
		if lobby.Excuse(time.Unix(tt.trouble, 0), time.Unix(tt.now, 0)); lobby.Deadline.Unix() != tt.deadline {
			t.Errorf("%+v: the deadline is %d", tt, lobby.Deadline.Unix())
		}
	}
}
