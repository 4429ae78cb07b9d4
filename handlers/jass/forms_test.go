package jass

import (
	"net/url"
	"testing"

	"parlour/models/jass"
	"parlour/models/refusal"
)

func FuzzForms(f *testing.F) {
	f.Add("team=A&points=+057+&multiplier=3&rest=on")
	f.Add("team=B&bonus=match&points=")
	f.Add("name_a=R%C3%B6sli%0A&name_b=&target=2'500&reaches=true")
	f.Fuzz(func(t *testing.T, body string) {
		form, _ := url.ParseQuery(body)
		if _, err := readEntry(form); err != nil && refusal.From(err).Field == "" {
			t.Errorf("%v blames no field", err)
		}
		if settings, err := readSettings(form); err == nil {
			if err := jass.Check(jass.New(), jass.Move{Do: jass.Configure, Settings: settings}); err != nil {
				t.Errorf("the rules refuse settings that were read: %v", err)
			}
		}
	})
}
