package classroom_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
)

// accept sends the review as it stands, with some fields changed.
func accept(teacher *sitetest.Browser, review *sitetest.Page, changed ...string) *sitetest.Page {
	form := url.Values{"do": {"accept"}, "names": {review.Find("[name=names]").Text()}}
	for _, field := range review.Find("[name=reviewed], [name=reviewed_list], [name=shown]").EachIter() {
		form.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
	}
	for i := 0; i < len(changed); i += 2 {
		form[changed[i]] = strings.Split(changed[i+1], "|")
	}
	return teacher.PostForm("/classroom", form)
}

const schoolList = "Class 4b\n\nSurname\tFirst name\tNote\nRuiz\tAna\tdyslexia\nRoth\tAna\t\nOtt\tBen\tben@example.org"

func TestOnlyNamesAreTakenFromAListAndOnlyAfterReview(t *testing.T) {
	site := sitetest.New(t)
	teacher := site.Browser()
	review := teacher.Post("/classroom", "list", "Peru", "names", schoolList, "do", "assign").Refused("classroom.names.review")
	accept(teacher, review).OK()
	c := handOut(site, teacher)

	var offered []string
	for _, name := range site.Browser().Get(c.join).Find(".cl-names [name=name]").EachIter() {
		offered = append(offered, name.AttrOr("value", ""))
	}
	expect(t, "pupils see", offered, "Ana Ru.", "Ana Ro.", "Ben")
	expectHas(t, teacher.Get(c.results), "#cl-absent:contains('Ana Ruiz')")
	stored := strings.Join(site.Store.Column(t, "SELECT plan FROM classroom_drafts UNION SELECT plan FROM classroom_assignments"), "")
	if !strings.Contains(stored, "Ruiz") || strings.Contains(stored, "dyslexia") || strings.Contains(stored, "@") {
		t.Errorf("stored: %s", stored)
	}
}

func TestACorrectedReadingIsShownAgainBeforeItCounts(t *testing.T) {
	teacher := sitetest.New(t).Browser()
	review := teacher.Post("/classroom", "names", "Ruiz\tAna\nOtt\tBen").Refused("classroom.names.review")
	review = accept(teacher, review, "column", "family|given").Refused("classroom.names.review")
	expectHas(t, review, "[name=shown][value=Ana]")
	expectHas(t, accept(teacher, review, "column", "family|given").OK(), "[name=names]:contains('Ana Ruiz')")
}

func TestWrongCodesAreLimitedButNotRightOnes(t *testing.T) {
	c := assign(sitetest.New(t, func(config *handlers.Config) { config.NoRateLimit = false }), "Japan")
	school := c.site.Browser()
	for range 400 {
		school.Get(c.join).OK()
	}
	for range 300 {
		school.Get("/join/AAAAAA").Refused("classroom.refuse.code")
	}
	school.Get(c.join).Expect(http.StatusTooManyRequests)
	c.site.Advance(time.Second)
	school.Get(c.join).OK()
}
