package cotuong

import (
	"fmt"
	"testing"

	"parlour/models/cotuong/board"
	"parlour/models/nickname"
	"parlour/models/table"
)

// expect checks the refusal of an action, or else the moves after it.
func expect(t *testing.T, m *Match, err error, want string) {
	t.Helper()
	got := fmt.Sprint(m.Game.Moves())
	if err != nil {
		got = describe(err)
	}
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func hosted() *Match {
	return NewMatch("first", NewGame(board.Start()), table.Player{ID: "minh"}, board.Red, DefaultSettings)
}

// join advances afterwards, as the server does after every change.
func join(m *Match, player string) error {
	defer m.Advance(table.Moment{})
	return m.Join(table.Player{ID: player, Nickname: nickname.For(player)}, table.Moment{})
}

func again(m *Match, player, id string) error {
	m.Advance(table.Moment{})
	return m.Again(player, table.Moment{GameID: id})
}

func TestSeatsAndTurns(t *testing.T) {
	m := hosted()
	expect(t, m, join(m, "minh"), "[]")
	expect(t, m, m.Move("minh", "b0d1", 0, table.Moment{}), "horse_leg")
	expect(t, m, m.Move("minh", "C2=5", 0, table.Moment{}), "[h2e2]")
	expect(t, m, m.Move("", "h9g7", 0, table.Moment{}), "table.not_seated")
	expect(t, m, m.Resign("minh", table.Moment{}), "no_opponent")
	expect(t, m, join(m, "lan"), "[h2e2]")
	expect(t, m, join(m, "third"), "table.full")
	expect(t, m, m.Move("minh", "h9g7", 0, table.Moment{}), "not_your_turn")
	expect(t, m, m.Configure("lan", Settings{Notation: Vietnamese, Faces: Names}), "[h2e2]")
	expect(t, m, m.Move("lan", "P8-5", 0, table.Moment{}), "[h2e2 h7e7]")
	expect(t, m, m.Move("minh", "P7+1", 0, table.Moment{}), "[h2e2 h7e7 c3c4]")
	for _, err := range []error{
		m.Move("third", "h9g7", 0, table.Moment{}), m.Resign("third", table.Moment{}), m.AskTakeback("third"), m.AnswerTakeback("third", true, table.Moment{}),
		again(m, "third", "next"), m.Configure("third", DefaultSettings),
	} {
		expect(t, m, err, "table.not_seated")
	}
}

func TestATakebackNeedsConsent(t *testing.T) {
	m := hosted()
	must(t, join(m, "lan"))
	must(t, m.Move("minh", "h2e2", 0, table.Moment{}))
	expect(t, m, m.AskTakeback("lan"), "no_undo")
	expect(t, m, m.AskTakeback("minh"), "[h2e2]")
	expect(t, m, m.AnswerTakeback("minh", true, table.Moment{}), "no_takeback")
	expect(t, m, m.AnswerTakeback("lan", false, table.Moment{}), "[h2e2]")
	expect(t, m, m.AnswerTakeback("lan", true, table.Moment{}), "no_takeback")

	expect(t, m, m.AskTakeback("minh"), "link.declined")
	must(t, m.Move("lan", "h9g7", 0, table.Moment{}))
	must(t, m.AskTakeback("lan"))
	must(t, m.Move("minh", "h0g2", 0, table.Moment{}))
	expect(t, m, m.AnswerTakeback("minh", true, table.Moment{}), "no_takeback")
	must(t, m.AskTakeback("minh"))
	expect(t, m, m.AnswerTakeback("lan", true, table.Moment{}), "[h2e2 h9g7]")

	must(t, m.AskTakeback("lan"))
	expect(t, m, m.AnswerTakeback("minh", true, table.Moment{}), "[h2e2]")
	must(t, m.Move("lan", "b9c7", 0, table.Moment{}))
	must(t, m.AskTakeback("minh"))
	expect(t, m, m.AnswerTakeback("lan", true, table.Moment{}), "[]")
	expect(t, m, m.AnswerTakeback("lan", true, table.Moment{}), "no_takeback")
}

func TestResignAndRematch(t *testing.T) {
	m := hosted()
	must(t, join(m, "lan"))
	must(t, m.Move("minh", "h2e2", 0, table.Moment{}))
	expect(t, m, again(m, "lan", "early"), "table.still_playing")
	must(t, m.Resign("minh", table.Moment{}))
	expect(t, m, m.Resign("lan", table.Moment{}), "over")
	expect(t, m, m.Move("lan", "h9g7", 0, table.Moment{}), "over")
	must(t, again(m, "lan", "second"))
	must(t, again(m, "minh", "third"))
	next := m.Changes.Rematch.(*Match)
	got := fmt.Sprintln(m.Game.Outcome(), next.ID, next.Seats[board.Red].ID, next.Game.Moves(), next.Game.Over())
	if got != "{resigned black} second lan [] false\n" {
		t.Error(got)
	}
}
