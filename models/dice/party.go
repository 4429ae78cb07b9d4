package dice

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/typed"
)

// The limits of a party.
const (
	MaxPlayers = 6
	MaxName    = 20 // characters
)

// Names has a name for each seat. An empty one is shown as "Anonymous".
type Names []string

// NameField is the form field of a seat's name: "name", "name2" and so on.
func NameField(seat int) string {
	if seat == 0 {
		return "name"
	}
	return "name" + strconv.Itoa(seat+1)
}

// ReadNames reads a form. Without the field "players", the last seat is the last that has a name.
func ReadNames(field func(name string) string) (Names, error) {
	names, named := make(Names, MaxPlayers), 1
	for seat := range names {
		if names[seat] = typed.Tidy(field(NameField(seat))); names[seat] != "" {
			named = seat + 1
		}
	}
	count, err := typed.OptionalNumber(field("players"), 1, MaxPlayers, named)
	if err != nil {
		return nil, refusal.InField("players", err)
	}
	if seat := slices.IndexFunc(names[:count], nickname.Offensive); seat >= 0 { // a leaderboard would show it
		return nil, refusal.InField(NameField(seat), nickname.ErrOffensive)
	}
	return names[:count], names[:count].Check()
}

// Check judges names that may have passed through no form.
func (n Names) Check() error {
	if err := typed.Within(len(n), 1, MaxPlayers); err != nil {
		return refusal.InField("players", err)
	}
	for seat, name := range n {
		if length := utf8.RuneCountInString(name); length > MaxName {
			return refusal.InField(NameField(seat), refusal.New("input.name_too_long", "most", MaxName, "length", length))
		}
		if name != typed.Tidy(name) {
			return saved.ErrUnreadable
		}
	}
	return nil
}
