package classroom_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"parlour/handlers"
	"parlour/handlers/sitetest"
	"parlour/models/store/storetest"
)

func TestThirtyFivePupilsFromOneAddressAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		site := sitetest.New(t, func(config *handlers.Config) { config.DB, config.NoRateLimit = db.DB, false })
		c := assign(site, "Japan\n"+mateInOne)
		var class sync.WaitGroup
		for range 35 {
			class.Go(func() {
				pupil := site.Browser()
				pupil.Get("/join?code=" + strings.TrimPrefix(c.join, "/join/")).OK()
				pupil.Post(c.join + "/start").OK()
				pupil = pupil.HTMX()
				pupil.Post(c.join+"/1/guesses", "guess", "China", "version", "0").OK()
				pupil.Post(c.join+"/1/guesses", "guess", "Japan", "version", "1").OK()
				pupil.Post(c.join+"/2/moves", "move", mating, "version", "0").OK()
			})
		}
		class.Wait()
		page := c.teacher.Get(c.results)
		expect(t, "tries", page.All("data-tries"), slices.Repeat([]string{"2", "1"}, 35)...)
		expect(t, "outcomes", page.All("data-outcome"), slices.Repeat([]string{"solved"}, 70)...)
		expect(t, "mistakes", page.All("data-mistake"), "35")
		if names := slices.Compact(page.All("data-pupil")); len(names) != 35 {
			t.Errorf("%d different names", len(names))
		}
	})
}

func TestACodeIsReadAsChildrenTypeIt(t *testing.T) {
	c := assign(sitetest.New(t), "Japan", "language", "vi")
	code, pupil := strings.TrimPrefix(c.join, "/join/"), c.site.Browser()
	for _, address := range []string{
		"/join?code=" + url.QueryEscape(strings.ToLower(" "+code[:3]+" - "+code[3:])), "/join?code=" + url.QueryEscape("http://school.example"+c.join+"/"),
		c.join + ").", c.join + "/?utm_source=chat", c.join + "/1",
	} {
		expectHas(t, pupil.Get(address).OK(), "html[lang=vi] #cl-start")
	}
	expectHas(t, pupil.Get("/join").OK(), "html[lang=en] #code")
	expectHas(t, pupil.Get("/join?code=AAAAAA").Refused("classroom.refuse.code"), "#code[value=AAAAAA]")
	pupil.Get("/join?code=AAA").Refused("transfer.length")
}

func TestASharedTabletAndComingBack(t *testing.T) {
	c := assign(sitetest.New(t), "Japan", "names", "Linh\nJürg")
	tablet := c.site.Browser()
	tablet.Post(c.join+"/start", "name", "Nobody").Refused("classroom.refuse.no_name")
	ticket := tablet.Get(c.join).Attr("[name=ticket]", "value")
	c.pupil("name", "Linh", "ticket", ticket) // the first tap of two, whose answer was lost
	pin := tablet.Post(c.join+"/start", "name", "Linh", "ticket", ticket).OK().Data("pin")
	tablet.Post(c.join+"/1/guesses", "guess", "Japan")
	expectHas(t, tablet.Get(c.join), "#cl-done")

	expect(t, "free names", []string{tablet.Post(c.join + "/leave").Text(".cl-names")}, "Jürg")
	tablet.Post(c.join+"/start", "name", "Linh").Refused("classroom.refuse.taken")
	expect(t, "a clean start", tablet.Post(c.join+"/start", "name", "Jürg").All("data-outcome"), "untouched")

	home := c.site.Browser()
	home.Post(c.join+"/return", "name", "Nobody", "pin", pin).Refused("classroom.refuse.no_name")
	expect(t, "at home", home.Post(c.join+"/return", "name", "Linh", "pin", " "+pin).OK().All("data-outcome"), "solved")
	expect(t, "the teacher's copy", c.teacher.Get(c.results+"/pupil?name=Linh").All("data-pin"), pin)

	c.teacher.Post(c.results+"/remove", "name", "Linh").OK()
	c.teacher.Get(c.results + "/pupil?name=Linh").Expect(http.StatusNotFound)
	expectHas(t, home.Get(c.join), "[name=name][value=Linh]")
}

func TestGuessesAtASecretNumberAreLimited(t *testing.T) {
	c := assign(sitetest.New(t), "Japan", "names", "Linh")
	pin := c.pupil("name", "Linh").Get(c.join).Data("pin")
	for range 10 {
		c.site.Browser().Post(c.join+"/return", "name", "Linh", "pin", "12").Refused("classroom.refuse.pin")
	}
	c.site.Browser().Post(c.join+"/return", "name", "Linh", "pin", pin).Refused("classroom.refuse.guesses")
}

func TestPupilsPagesHoldNoAnswerAndLeadNowhereElse(t *testing.T) {
	c := assign(sitetest.New(t), "Japan\n"+mateInOne, "hints", "0")
	pupil := c.pupil()
	pupil.Post(c.join + "/1/clues").Refused("classroom.refuse.no_hints")
	pupil.Post(c.join + "/2/hint").Refused("classroom.refuse.no_hints")
	pupil.Get(c.join + "/1/flag").Expect(http.StatusNotFound)
	pupil.Post(c.join+"/1/guesses", "guess", "Peru")
	pupil.Post(c.join+"/1/guesses", "guess", "Chile")
	pupil.Get(c.join + "/1/flag").Expect(http.StatusOK)
	pages := []*sitetest.Page{c.site.Browser().Get(c.join)}
	for _, path := range []string{"", "/1", "/2", "/projector", "/9", "/2/moves"} {
		pages = append(pages, pupil.Get(c.join+path).OK())
	}
	for _, page := range pages {
		for _, secret := range []string{strings.TrimPrefix(c.results, "/classroom/"), "Japan", "jp.svg", "#JP", mating, `id="hint"`, "/news"} {
			if strings.Contains(page.Body, secret) {
				t.Errorf("%s holds %q", page.Path, secret)
			}
		}
		for _, way := range page.Find("a, form").EachIter() {
			if to := way.AttrOr("href", way.AttrOr("action", "")); !strings.HasPrefix(to, c.join) && to != "#main" {
				t.Errorf("%s leads to %q", page.Path, to)
			}
		}
	}
	pupil.Get("/classroom/" + strings.TrimPrefix(c.join, "/join/")).Expect(http.StatusNotFound)
}

func TestAPuzzleWithHintsAndASlip(t *testing.T) {
	c := assign(sitetest.New(t), mateInOne)
	pupil, task := c.pupil(), c.join+"/1"
	pupil.Post(task+"/moves", "move", "a8b7", "tapped", "1").Expect(http.StatusUnprocessableEntity)
	pupil.Post(task + "/resign").Expect(http.StatusNotFound)
	for range 2 { // a double tap
		expectHas(t, pupil.Post(task+"/moves", "move", idle, "version", "0").OK(), "[data-refutation]")
	}
	pupil.Post(task + "/retry")
	expectHas(t, pupil.Post(task+"/faces", "faces", "pictures"), ".face.solid")
	expectHas(t, pupil.Post(task+"/hint"), ".point.lit")
	pupil.Post(task + "/hint")
	expectHas(t, pupil.Post(task+"/hint"), ".arrow.better")
	expectHas(t, pupil.Post(task+"/moves", "move", mating), "#sheet-solved", `#next[href="`+c.join+`"]`)
	expectHas(t, c.teacher.Get(c.results), `[data-outcome=solved][data-tries="2"][data-hints="2"]`, `[data-mistake="1"]`)
}

func TestACountryWithHints(t *testing.T) {
	c := assign(sitetest.New(t), "Japan")
	pupil, task := c.pupil(), c.join+"/1"
	pupil.Post(task+"/guesses", "guess", "Asia").Refused("spinner.refuse.continent")
	choices := pupil.Post(task + "/choices").Text("#sp-choices")
	expect(t, "the choices after a clue", []string{pupil.Post(task + "/clues").Text("#sp-choices")}, choices)
	expectHas(t, pupil.Post(task+"/answer"), "[data-state=lost] .sp-card")
	expectHas(t, c.teacher.Get(c.results), `[data-outcome=missed][data-tries="0"][data-hints="2"]`)
}

func TestABestMoveQuestion(t *testing.T) {
	site := sitetest.New(t)
	teacher := site.Browser()
	teacher.Post("/classroom", "do", "add:yahtzee", "set-yahtzee", "late")
	c := handOut(site, teacher)
	key, task := c.teacher.Get(c.results+"/worksheet").Text("#cl-key li"), c.join+"/1"
	option := func(after int) string { return fmt.Sprint((int(key[0]-'A')+after)%4 + 1) }

	right, wrong := c.pupil(), c.pupil()
	right.Post(task+"/answers", "option", "5").Refused("input.out_of_range")
	right.Post(task + "/hint")
	if page := right.Post(task + "/hint"); page.Find(".cl-option[disabled]").Length() != 1 || page.Has(".cl-solved, .cl-option small") {
		t.Errorf("after a hint: %s", page.Text("main"))
	}
	expectHas(t, right.Post(task+"/answers", "option", option(0)), "#option-"+key[:1]+".cl-solved")
	for _, after := range []int{1, 1, 2, 0} {
		wrong.Post(task+"/answers", "option", option(after)).OK()
	}
	page := c.teacher.Get(c.results)
	expectHas(t, page, `[data-outcome=solved][data-tries="1"][data-hints="1"]`, `[data-outcome=missed][data-tries="2"]`)
	expect(t, "mistakes", page.All("data-mistake"), "1", "1")
}

func TestEveryKindOfTaskFindsItsStyles(t *testing.T) {
	site := sitetest.New(t)
	teacher := site.Browser()
	teacher.Post("/classroom", "do", "add:yahtzee", "set-yahtzee", "late", "count-yahtzee", "1").OK()
	c := handOut(site, teacher, "list", "Kenya\n"+mateInOne)
	pupil := c.pupil()
	for _, task := range []string{"/1", "/2", "/3"} {
		for _, link := range pupil.Get(c.join + task).OK().Find("link[rel=stylesheet]").EachIter() {
			pupil.Get(link.AttrOr("href", "")).OK()
		}
	}
}
