package rankings

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"parlour/models/leaderboard"
	"parlour/models/refusal"
)

func TestEveryCountryHasItsOwnNameInEveryLanguage(t *testing.T) {
	for language, want := range map[string]string{"en": "Switzerland", "es": "Suiza", "de": "Schweiz", "vi": "Thụy Sĩ", "tlh": "Switzerland"} {
		countries, names := Countries(language), map[string]string{}
		for _, country := range countries {
			if country.Name == "" || names[country.Name] != "" {
				t.Errorf("%s: %s is called %q", language, country.ID, country.Name)
			}
			names[country.Name] = country.ID
		}
		if len(countries) != 249+1 || names[want] != "CH" {
			t.Errorf("%s has %d countries, and %s is %q", language, len(countries), want, names[want])
		}
	}
}

func TestNamesAreSortedAsTheLanguageDoes(t *testing.T) {
	clans := []Clan{{Name: "Zypern"}, {Name: "Österreich"}, {Name: "albanien"}, {Name: "Ägypten"}}
	SortByName(clans, "de")
	if want := []Clan{{Name: "Ägypten"}, {Name: "albanien"}, {Name: "Österreich"}, {Name: "Zypern"}}; !slices.Equal(clans, want) {
		t.Errorf("got %v", clans)
	}
}

func TestEqualClansShareAPlace(t *testing.T) {
	var got string
	for _, clan := range RankClans([]Clan{
		{ID: "a", Tally: Tally{Backers: 1}}, {ID: "b", Tally: Tally{Points: 6}}, {ID: "c"}, {ID: "d", Tally: Tally{Points: 6}}, {ID: "e", Tally: Tally{Points: 9}},
	}) {
		got += fmt.Sprint(clan.Place, clan.ID)
	}
	if got != "1e2b2d4a" {
		t.Errorf("got %s", got)
	}
}

func TestATieIsNotEnoughToMoveUp(t *testing.T) {
	at := Standing{Own: leaderboard.Entry{Score: 20}, Above: leaderboard.Number([]leaderboard.Entry{{Score: 90}, {Score: 20}}, 7)}
	if at.Gap() != 1 || at.Above[1].Place != 8 || (Standing{}).Gap() != 0 {
		t.Errorf("the gap is %d in %v", at.Gap(), at)
	}
}

func TestFindKind(t *testing.T) {
	if kind, err := FindKind(BuiltIn(), VIP); kind.ID != VIP || err != nil {
		t.Errorf("got %v, %v", kind, err)
	}
	if _, err := FindKind(BuiltIn(), "planet"); !errors.Is(err, refusal.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
