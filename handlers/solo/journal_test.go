package solo_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/locales"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/saved/savedtest"
	"parlour/models/store/storetest"
)

// diary is a journal of digits, and the means to reach it as the player "ann".
type diary struct {
	*solo.Journal[[]int, savedtest.Move]
	t    *testing.T
	db   *storetest.Store
	site *web.Site
}

func newDiary(t *testing.T) diary {
	catalog, err := locales.Load(locales.Files)
	if err != nil {
		t.Fatal(err)
	}
	db, game := storetest.SQLite(t), savedtest.Game("digits")
	game.Merges = true
	if _, err := db.EnsurePlayer(t.Context(), "ann"); err != nil {
		t.Fatal(err)
	}
	site := &web.Site{Catalog: catalog, Identity: named{db}, Origin: func(echo.Context) string { return "" }}
	return diary{solo.NewJournal(solo.Deps{Store: db, Cache: &solo.Cache{}, Now: time.Now}, game), t, db, site}
}

func (d diary) request(moveID string) (c echo.Context) {
	request := httptest.NewRequest(http.MethodPost, "/", nil)
	request.Header.Set("Player", "ann")
	request.Header.Set(solo.MoveHeader, moveID)
	c = echo.New().NewContext(request, httptest.NewRecorder())
	_ = d.site.Visit(func(echo.Context) error { return nil })(c)
	return c
}

func (d diary) store(doc *saved.Document) {
	d.t.Helper()
	doc.Owner = "ann"
	if err := d.db.SaveDocument(d.t.Context(), doc, 0); err != nil {
		d.t.Fatal(err)
	}
}

func (d diary) expect(want ...int) {
	d.t.Helper()
	if got, err := d.Read(d.request("")); err != nil || !slices.Equal(got, want) {
		d.t.Errorf("the journal has %v, %v; want %v", got, err, want)
	}
}

func TestJournalIsTheUnionOfItsDocuments(t *testing.T) {
	d := newDiary(t)
	d.expect()
	d.store(savedtest.Document(savedtest.ID(1), "digits", 1, 3, 4))
	d.store(savedtest.Document(savedtest.ID(2), "digits", 2, 3))
	d.expect(1, 2, 3, 4)
}

func TestJournalCountsARepeatedRequestOnce(t *testing.T) {
	d := newDiary(t)
	for _, digit := range []int{5, 6, 5, 6} {
		if _, err := d.Add(d.request(savedtest.ID(7)), savedtest.Move{Digit: digit}); err != nil {
			t.Fatal(err)
		}
	}
	state, err := d.Add(d.request(""), savedtest.Move{Digit: 10})
	if refusal.From(err) == nil || !slices.Equal(state, []int{5, 6}) {
		t.Errorf("a bad event gave %v, %v", state, err)
	}
	d.expect(5, 6)
}

func TestJournalKeepsEventsAddedAtOnce(t *testing.T) {
	d := newDiary(t)
	var adding sync.WaitGroup
	for range 8 {
		adding.Go(func() {
			c := d.request("")
			if _, err := d.Add(c, savedtest.Move{Digit: 2}); err != nil || c.Response().Header().Get(solo.JournalHeader) == "" {
				t.Errorf("not announced: %v", err)
			}
		})
	}
	adding.Wait()
	d.expect(slices.Repeat([]int{2}, 8)...)
}

func TestJournalGoesOnInANewDocument(t *testing.T) {
	d := newDiary(t)
	var many []int
	for n := range 400 {
		many = append(many, n+1)
	}
	d.store(savedtest.Document(savedtest.ID(1), "digits", many...))
	if _, err := d.Add(d.request(""), savedtest.Move{Digit: 9}); err != nil {
		t.Fatal(err)
	}
	d.expect(append(many, 9)...)
	if docs, err := d.db.Heads(t.Context(), "ann", "digits", 9); len(docs) != 2 {
		t.Errorf("%d documents, %v; want 2", len(docs), err)
	}
}

func TestJournalGoesOnWhenLargeEventsFillADocument(t *testing.T) {
	d := newDiary(t)
	full := savedtest.Document(savedtest.ID(1), "digits", 1)
	full.Moves[0].Data = []byte(`{"digit":1,"padding":"` + strings.Repeat("x", saved.MaxBytes-100) + `"}`)
	d.store(full)
	if _, err := d.Add(d.request(""), savedtest.Move{Digit: 2}); err != nil {
		t.Fatal(err)
	}
	d.expect(1, 2)
}

func TestJournalChecksEachEventAgainstThoseBeforeIt(t *testing.T) {
	d := newDiary(t)
	var adding sync.WaitGroup
	for range 10 {
		adding.Go(func() {
			_, _ = d.Play(d.request(""), func(digits []int) (savedtest.Move, error) {
				if len(digits) > 0 {
					return savedtest.Move{}, saved.ErrStale
				}
				return savedtest.Move{Digit: 2}, nil
			})
		})
	}
	adding.Wait()
	d.expect(2)
}

func TestNoMoveIDCanMakeAJournalRetryForEver(t *testing.T) {
	d := newDiary(t)
	for _, id := range []string{savedtest.ID(7), saved.DerivedID(savedtest.ID(7), "digits", `{"digit":5}`)} {
		d.store(savedtest.Document(id, "others", 1))
	}
	if _, err := d.Add(d.request(savedtest.ID(7)), savedtest.Move{Digit: 5}); err != nil {
		t.Fatal(err)
	}
	d.expect(5)
}
