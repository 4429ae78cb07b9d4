package updown

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"parlour/models/shuffle"
	"parlour/models/table"
)

const twoOfClubs, twoOfSpades, threeOfClubs, kingOfSpades, aceOfClubs shuffle.Card = 0, 3, 4, 47, 48

func TestRightGuess(t *testing.T) {
	tests := []struct {
		card, next shuffle.Card
		want       Guess
	}{
		{twoOfSpades, threeOfClubs, Up}, {kingOfSpades, aceOfClubs, Up}, {aceOfClubs, twoOfClubs, Down},
		{twoOfClubs, twoOfSpades, Even}, {twoOfSpades, twoOfClubs, Even},
	}
	for _, tt := range tests {
		if got := RightGuess(tt.card, tt.next); got != tt.want {
			t.Errorf("%s then %s: got %s, want %s", tt.card, tt.next, got, tt.want)
		}
	}
}

func TestPoints(t *testing.T) {
	tests := []struct {
		guess        Guess
		streak, want int
	}{{Up, 1, 10}, {Down, 4, 10}, {Up, 5, 20}, {Down, 9, 20}, {Up, 10, 30}, {Even, 1, 50}, {Even, 5, 100}, {Up, 45, 100}}
	for _, tt := range tests {
		if got := tt.guess.Points(tt.streak); got != tt.want {
			t.Errorf("%s at streak %d: got %d, want %d", tt.guess, tt.streak, got, tt.want)
		}
	}
}

// The seed of zeros plays JD JS 5S QS 7D 8H 9S 2S.
func TestAKnownGame(t *testing.T) {
	game := Game{Recipe: shuffle.Recipe{Seed: make([]byte, shuffle.SeedSize)}}
	game.Reveal(nil, []table.Player{player("cat"), player("bob"), player("ann"), player("dan")})
	game.Reveal(map[string]Guess{"ann": Even, "bob": Even, "cat": Up}, nil)
	for _, guess := range []Guess{Down, Up, Down, Up, Up, Up} {
		if game.Over() {
			t.Fatalf("over after %v", game.Cards)
		}
		game.Reveal(map[string]Guess{"ann": guess, "bob": Even, "cat": guess}, nil)
	}
	var got []string
	for _, standing := range game.Standings() {
		got = append(got, fmt.Sprint(standing.Place, " ", standing.ID, " streak ", standing.Streak(), standing.Turns))
	}
	want := []string{
		"1 ann streak 6 [{even 50} {down 10} {up 10} {down 10} {up 20} {up 20} {up -4}]",
		"2 bob streak 1 [{even 50} {even -4}]",
		"3 cat streak 0 [{up -4}]",
		"3 dan streak 0 [{missed -4}]",
	}
	if !slices.Equal(got, want) || !game.Over() {
		t.Errorf("over %v with\n%s", game.Over(), strings.Join(got, "\n"))
	}
}

func TestTheGameEndsWhenTheDealerCannotDraw(t *testing.T) {
	s := placing(t, "ann")
	for range 44 {
		s.must(s.play("ann", s.right()))
	}
	s.must(s.join("bob"))
	s.must(s.play("ann", s.right()))
	s.timeUp()
	s.expect(Over, Ready, Ready)
	if len(s.Game.Cards) != 46 || s.Game.Life("ann").Streak() != 45 || s.Game.Life("bob") != nil {
		t.Errorf("want 46 cards, 45 right guesses and no life for bob; got %+v", s.Game)
	}
}

func TestOddsCountTheUnseenCards(t *testing.T) {
	got := Odds([]shuffle.Card{twoOfClubs, aceOfClubs, threeOfClubs})
	if want := (map[Guess]int{Down: 3, Even: 3, Up: 43}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestParseGuess(t *testing.T) {
	for text, want := range map[string]Guess{"up": Up, " Down\n": Down, "EVEN": Even, "": "", "missed": "", "left": ""} {
		if got, err := ParseGuess(text); got != want || errors.Is(err, ErrNoSuchCard) != (want == "") {
			t.Errorf("ParseGuess(%q) = %q, %v", text, got, err)
		}
	}
}

func FuzzParseGuess(f *testing.F) {
	f.Add(" Up")
	f.Add("left")
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := ParseGuess(text); slices.Contains(Hand, got) != (err == nil) {
			t.Errorf("ParseGuess(%q) = %q, %v", text, got, err)
		}
	})
}

// BenchmarkLongestGame plays all 45 rounds at a table of three, and takes the view after each pick.
func BenchmarkLongestGame(b *testing.B) {
	players := []string{"ann", "bob", "cat"}
	for b.Loop() {
		for s := placing(b, players...); s.Phase == Placing; {
			guess := s.right()
			for _, id := range players {
				s.must(s.play(id, guess))
				s.View()
			}
		}
	}
}
