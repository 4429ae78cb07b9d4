package dice

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"testing"

	"parlour/models/refusal"
	"parlour/models/saved"
)

func TestRead(t *testing.T) {
	for _, tt := range []struct {
		form   string
		want   Names
		blamed string
	}{
		{"", Names{""}, ""},
		{"name=+Ann%E2%80%8B++Lee+", Names{"Ann Lee"}, ""},
		{"name3=Cy", Names{"", "", "Cy"}, ""},
		{"players=2&name=Ann&name3=" + strings.Repeat("x", 99), Names{"Ann", ""}, ""},
		{"name=" + strings.Repeat("ơ", MaxName), Names{strings.Repeat("ơ", MaxName)}, ""},
		{"name2=" + strings.Repeat("x", MaxName+1), nil, "name2"},
		{"players=7", nil, "players"},
		{"players=0", nil, "players"},
	} {
		form, _ := url.ParseQuery(tt.form)
		got, err := ReadNames(form.Get)
		if refused := refusal.From(err); refused != nil && refused.Field != tt.blamed || refused == nil && !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, %v", tt.form, got, err)
		}
	}
}

func TestCheckRefusesWhatNoFormGives(t *testing.T) {
	if err := (Names{"a\nb"}).Check(); !errors.Is(err, saved.ErrUnreadable) {
		t.Errorf("two lines: %v", err)
	}
	if (Names{}).Check() == nil || make(Names, MaxPlayers+1).Check() == nil {
		t.Error("a party of none or seven was accepted")
	}
}
