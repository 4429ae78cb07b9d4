package devices_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"parlour/handlers"
	"parlour/handlers/devices"
	"parlour/handlers/sitetest"
	"parlour/models/ids"
	"parlour/models/saved"
	"parlour/models/saved/savedtest"
	"parlour/models/store/storetest"
)

const table = "/updown/practice"

type answer struct {
	Documents []*saved.Document
	Gone      []string
	Copies    []struct{ Of, ID, Kind string }
	Refused   []struct{ ID, Message string }
	More      bool
}

func eachSite(t *testing.T, test func(*testing.T, *sitetest.Site)) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		test(t, sitetest.New(t, func(config *handlers.Config) { config.DB = db.DB }))
	})
}

func post(b *sitetest.Browser, body []byte) *sitetest.Page {
	return b.Do(b.With("Content-Type", "application/json").Request(http.MethodPost, devices.SyncPath, bytes.NewReader(body)))
}

func request(tb testing.TB, known map[string]int, docs ...*saved.Document) []byte {
	tb.Helper()
	body, err := json.Marshal(map[string]any{"documents": docs, "known": known})
	if err != nil {
		tb.Fatal(err)
	}
	return body
}

func sync(t *testing.T, b *sitetest.Browser, known map[string]int, docs ...*saved.Document) (got answer) {
	t.Helper()
	if err := json.Unmarshal([]byte(post(b, request(t, known, docs...)).OK().Body), &got); err != nil {
		t.Fatal(err)
	}
	return got
}

// deal starts a game on the server, and returns it as a device would hold it.
func deal(t *testing.T, site *sitetest.Site, b *sitetest.Browser) *saved.Document {
	t.Helper()
	doc, err := site.Store.Document(t.Context(), path.Base(b.Post(table).OK().Path))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func guessed(doc *saved.Document, guess string) *saved.Document {
	next := *doc
	next.Moves = append(slices.Clip(doc.Moves), saved.Move{ID: ids.New(), Data: []byte(`{"guess":"` + guess + `"}`)})
	return &next
}

func TestSyncKeepsADeviceCurrent(t *testing.T) {
	eachSite(t, func(t *testing.T, site *sitetest.Site) {
		b := site.Browser()
		current, behind, unknown, played := deal(t, site, b), deal(t, site, b), deal(t, site, b), deal(t, site, b)
		strangers := deal(t, site, site.Browser())
		b.Post(table+"/"+behind.ID+"/play", "card", "up").OK()
		known, sent := map[string]int{current.ID: 2, behind.ID: 2, strangers.ID: 1}, guessed(played, "up")
		for range 2 {
			got := sync(t, b, known, sent)
			want := map[string]int{behind.ID: 3, unknown.ID: 2, played.ID: 3}
			if len(got.Documents) != len(want) || !slices.Equal(got.Gone, []string{strangers.ID}) || len(got.Copies)+len(got.Refused) != 0 {
				t.Errorf("got %+v", got)
			}
			for _, doc := range got.Documents {
				if doc.Version != want[doc.ID] || len(doc.Moves) != doc.Version-1 {
					t.Errorf("got %+v", doc)
				}
			}
		}
	})
}

func TestSyncTellsOfAConflict(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser()
	game := deal(t, site, b)
	b.Post(table+"/"+game.ID+"/play", "card", "up").OK()
	got := sync(t, b, nil, guessed(game, "down"))
	if len(got.Copies) != 1 || got.Copies[0].Of != game.ID || len(got.Documents) != 2 || len(got.Gone) != 0 {
		t.Fatalf("got %+v", got)
	}
	for address, guess := range map[string]string{table + "/" + game.ID: "Up", "/" + got.Copies[0].Kind + "/" + got.Copies[0].ID: "Down"} {
		if status := b.Get(address).OK().Text("#status"); !strings.Contains(status, guess) {
			t.Errorf("%s says %q, want %s", address, status, guess)
		}
	}
}

func TestSyncMakesAGuestOnlyForDocuments(t *testing.T) {
	site := sitetest.New(t)
	owner, b := site.Browser(), site.Browser()
	game := deal(t, site, owner)
	empty := post(b, []byte("{}")).OK()
	if len(b.Cookies) != 0 || strings.Contains(empty.Body, "null") || empty.Header.Get("Cache-Control") != "no-store" {
		t.Errorf("cookies %v, headers %v, body %s", b.Cookies, empty.Header, empty.Body)
	}
	got := sync(t, b, nil, guessed(game, "up")) // as after its cookies were cleared
	if len(got.Copies) != 1 || len(got.Documents) != 1 || !slices.Equal(got.Gone, []string{game.ID}) {
		t.Fatalf("got %+v", got)
	}
	if b.Get(table+"/"+got.Copies[0].ID).OK().Data("version") != "3" || owner.Get(table+"/"+game.ID).Data("version") != "2" {
		t.Error("the move went to the wrong game")
	}
}

func TestARefusedDocumentHoldsUpNoOther(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser().With("Accept-Language", "de")
	bad, good := deal(t, site, b), deal(t, site, b)
	got := sync(t, b, nil, guessed(bad, "sideways"), guessed(good, "up"))
	if len(got.Refused) != 1 || got.Refused[0].ID != bad.ID || !strings.Contains(got.Refused[0].Message, "Rauf") {
		t.Errorf("refused %+v", got.Refused)
	}
	if len(got.Documents) != 1 || got.Documents[0].ID != good.ID || got.Documents[0].Version != 3 || len(got.Gone) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALargeCollectionArrivesInParts(t *testing.T) {
	site := sitetest.New(t)
	b := site.Browser()
	first := deal(t, site, b)
	for range 7 {
		long := savedtest.Document(ids.New(), "digits", make([]int, 7000)...)
		long.Owner = first.Owner
		for i := range long.Moves {
			long.Moves[i].ID = ids.New()
		}
		if err := site.Store.SaveDocument(t.Context(), long, 0); err != nil {
			t.Fatal(err)
		}
	}
	known := map[string]int{}
	for _, more := range []bool{true, false} {
		got := sync(t, b, known)
		for _, doc := range got.Documents {
			known[doc.ID] = doc.Version
		}
		if got.More != more || (len(known) < 8) != more {
			t.Errorf("%d documents so far, more: %v", len(known), got.More)
		}
	}
}

func TestSyncLimits(t *testing.T) {
	b := sitetest.New(t).Browser()
	padded := func(size int) []byte { return append([]byte("{}"), bytes.Repeat([]byte(" "), size-2)...) }
	post(b, padded(devices.MaxSyncBytes)).OK()
	post(b, padded(devices.MaxSyncBytes+1)).Expect(http.StatusRequestEntityTooLarge)
	undeclared := b.With("Content-Type", "application/json").Request(http.MethodPost, devices.SyncPath, bytes.NewReader(padded(devices.MaxSyncBytes+1)))
	undeclared.ContentLength = -1
	b.Do(undeclared).Expect(http.StatusRequestEntityTooLarge)
	post(b, request(t, nil, make([]*saved.Document, 2001)...)).Expect(http.StatusRequestEntityTooLarge)
	b.Post("/transfer", "code", strings.Repeat("A", 100_000)).Expect(http.StatusRequestEntityTooLarge)
	for _, garbled := range []string{"", "[]", `{"documents":[{`, `{"known":{"a":"b"}}`} {
		post(b, []byte(garbled)).Expect(http.StatusBadRequest)
	}
	post(b.With("Sec-Fetch-Site", "cross-site"), []byte("{}")).Expect(http.StatusForbidden)
}

// FuzzSync holds that no request is a fault of the server's, and that whatever is accepted can be shown.
func FuzzSync(f *testing.F) {
	dealt := &saved.Document{ID: savedtest.ID(1), Kind: table[1:], Format: 1, Moves: []saved.Move{
		{ID: savedtest.ID(2), Data: []byte(`{"seed":"` + strings.Repeat("A", 43) + `="}`)},
	}}
	f.Add(request(f, map[string]int{"x": 1}, guessed(dealt, "up"), guessed(dealt, "even"), nil))
	for _, kind := range []string{table[1:], "jass"} {
		f.Add(request(f, nil, &saved.Document{ID: savedtest.ID(3), Kind: kind, Format: 1}))
		f.Add(request(f, nil, &saved.Document{ID: savedtest.ID(4), Kind: kind, Format: 1, Moves: []saved.Move{{ID: savedtest.ID(5)}}}))
	}
	site := sitetest.New(f)
	f.Fuzz(func(t *testing.T, body []byte) {
		b := site.Browser().For(t)
		b.Unchecked = true
		page := post(b, body)
		if page.Status == http.StatusBadRequest || page.Status == http.StatusRequestEntityTooLarge {
			return
		}
		var got answer
		if err := json.Unmarshal([]byte(page.OK().Body), &got); err != nil {
			t.Fatal(err)
		}
		for _, doc := range got.Documents {
			b.Get("/" + doc.Kind + "/" + doc.ID).OK()
			b.Get("/" + doc.Kind).OK()
		}
	})
}
