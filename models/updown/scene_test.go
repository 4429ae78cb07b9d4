package updown

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"parlour/models/nickname"
	"parlour/models/table"
)

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// scene is a table with a clock that the test turns. Like the server, it advances after every move.
type scene struct {
	*Table
	t       failer
	now     time.Time
	moments int
}

func player(id string) table.Player { return table.Player{ID: id, Nickname: nickname.For(id)} }

// waiting seats players at a table for three. The first is the host.
func waiting(t failer, players ...string) *scene {
	s := &scene{t: t, now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	s.Table = NewTable("table", Settings{Seats: 3, Seconds: 10}, player(players[0]), s.now)
	for _, id := range players[1:] {
		s.must(s.join(id))
	}
	return s
}

func starting(t failer, players ...string) *scene {
	s := waiting(t, players...)
	s.must(s.Start(players[0], s.moment()))
	return s
}

func placing(t failer, players ...string) *scene {
	s := starting(t, players...)
	s.timeUp()
	return s
}

func (s *scene) moment() table.Moment {
	s.moments++
	seed := sha256.Sum256(fmt.Append(nil, s.moments))
	return table.Moment{Now: s.now, Seed: seed[:], GameID: fmt.Sprint("game", s.moments), Token: fmt.Sprint("round", s.moments)}
}

func (s *scene) move(rule func(at table.Moment) error) error {
	at := s.moment()
	if err := rule(at); err != nil {
		return err
	}
	s.Advance(at)
	return nil
}

func (s *scene) join(id string) error {
	return s.move(func(at table.Moment) error { return s.Join(player(id), at) })
}

func (s *scene) play(id string, guess Guess) error {
	return s.move(func(at table.Moment) error { return s.Play(id, s.Round.Token, guess, at) })
}

func (s *scene) leave(id string) {
	at := s.moment()
	s.Leave(id, at)
	s.Advance(at)
}

func (s *scene) wait(d time.Duration) {
	s.now = s.now.Add(d)
	s.Advance(s.moment())
}

// timeUp ends a phase. After a game, that takes everybody's word.
func (s *scene) timeUp() {
	for _, player := range s.PlayerIDs() {
		if s.Phase == Over {
			s.Arrive(player)
		}
	}
	s.wait(s.Deadline.Sub(s.now))
}

// right looks into the deck.
func (s *scene) right() Guess {
	order, next := s.Game.Recipe.Order(), len(s.Game.Cards)
	return RightGuess(order[next-1], order[next])
}

func (s *scene) wrong() Guess {
	if s.right() == Up {
		return Down
	}
	return Up
}

func (s *scene) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("refused: %v", err)
	}
}

// expect checks the phase, and the roles of ann, bob and cat as far as they are given.
func (s *scene) expect(phase Phase, roles ...Role) {
	s.t.Helper()
	var got []Role
	for _, id := range []string{"ann", "bob", "cat"}[:len(roles)] {
		got = append(got, s.OwnView(id).Role)
	}
	if s.Phase != phase || !slices.Equal(got, roles) {
		s.t.Fatalf("got %s %v, want %s %v", s.Phase, got, phase, roles)
	}
}

// stored copies the table as a trip through the database does.
func (s *scene) stored() *Table {
	lobby := &Table{}
	s.must(json.Unmarshal([]byte(s.text(s.Table)), lobby))
	lobby.ID, lobby.Round.Moves = s.ID, maps.Clone(s.Round.Moves)
	return lobby
}

func (s *scene) text(values ...any) string {
	var all []byte
	for _, value := range values {
		text, err := json.Marshal(value)
		s.must(err)
		all = append(all, text...)
	}
	return string(all)
}

func (s *scene) state() string { return s.text(s.Table, s.Round.Moves) }
