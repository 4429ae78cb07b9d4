package classroom

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/models/classroom"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/typed"
	view "parlour/views/classroom"
)

var errReview = refusal.InField("names", refusal.New("classroom.names.review"))

// readNames reads the form's class list. If the teacher has yet to accept how it is read, it returns that to be shown, and no names.
// The list travels in the form meanwhile, so that nothing of it but the accepted names is ever stored.
func readNames(c echo.Context, stored []classroom.Name) (names []classroom.Name, review *view.Review, err error) {
	form, _ := c.FormParams() // the middleware has read them
	file, err := uploaded(c, "names_file")
	if err != nil {
		return stored, nil, refusal.InField("names", err)
	}
	if file != "" {
		form.Set("names", strings.TrimSpace(form.Get("names")+"\n"+file))
	}
	text := strings.ReplaceAll(form.Get("names"), "\r\n", "\n")
	if !form.Has("names") || strings.TrimSpace(text) == view.NamesText(stored) {
		return stored, nil, nil
	}
	roster, err := classroom.ReadRoster(text)
	if err != nil {
		return stored, nil, refusal.InField("names", err)
	}
	review = &view.Review{Roster: roster, List: saved.DerivedID(text)}
	if form.Get("reviewed_list") == review.List {
		correct(roster, form)
	}
	review.Names = roster.Names()
	review.Reading = saved.DerivedID(review.List, fmt.Sprint(review.Names))
	for i, name := range review.Names {
		if form.Get("reviewed") == review.Reading && i < len(form["shown"]) {
			review.Names[i].Shown = typed.Tidy(form["shown"][i])
		} else if j := slices.IndexFunc(stored, func(old classroom.Name) bool { return old.Whole == name.Whole }); j >= 0 && len(stored[j].Shown) > len(name.Shown) {
			review.Names[i].Shown = stored[j].Shown
		}
	}
	// A file's encoding is a guess, so its table is always shown.
	plain := roster.Plain && file == "" && !form.Has("reviewed")
	accepted := form.Get("reviewed") == review.Reading && slices.Contains([]string{"", "assign", "accept"}, form.Get("do"))
	switch err = refusal.InField("names", classroom.CheckNames(review.Names)); {
	case plain && err != nil:
		return stored, nil, err
	case err == nil && (plain || accepted || len(roster.Rows) == 0):
		return review.Names, nil, nil
	}
	return stored, review, cmp.Or(err, errReview)
}

// correct applies the teacher's choice of the first row and of what each column holds.
func correct(roster *classroom.Roster, form url.Values) {
	if first, err := typed.Number(form.Get("first_row"), 1, len(roster.Rows)); err == nil {
		roster.First = first - 1
	}
	for i, column := range form["column"][:min(len(form["column"]), len(roster.Columns))] {
		if slices.Contains(classroom.Columns, classroom.Column(column)) {
			roster.Columns[i] = classroom.Column(column)
		}
	}
}
