package saved_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/saved/savedtest"
	"parlour/models/store/storetest"
)

var (
	now    = time.UnixMilli(1_800_000_000_000)
	digits = savedtest.Game("digits")
	events = func() saved.Game[[]int, savedtest.Move] {
		game := savedtest.Game("events")
		game.Merges = true
		return game
	}()
	kinds = []saved.Kind{digits, events}
)

// owner is a fresh player in a database.
type owner struct {
	*testing.T
	db *storetest.Store
	id string
}

func newOwner(t *testing.T, db *storetest.Store) owner {
	t.Helper()
	id := ids.New()
	if _, err := db.EnsurePlayer(t.Context(), id); err != nil {
		t.Fatal(err)
	}
	return owner{t, db, id}
}

// keep stores a document unchecked, as if it had been played on the server.
func (o owner) keep(doc *saved.Document) {
	o.Helper()
	doc.Owner = o.id
	if err := o.db.SaveDocument(o.Context(), doc, 0); err != nil {
		o.Fatal(err)
	}
}

func (o owner) send(doc *saved.Document) string {
	o.Helper()
	id, err := saved.Receive(o.Context(), o.db, kinds, o.id, doc, now)
	if err != nil {
		o.Errorf("receive: %v", err)
	}
	return id
}

func (o owner) has(id string, want ...int) *saved.Document {
	o.Helper()
	doc, err := o.db.Document(o.Context(), id)
	if err != nil {
		o.Fatal(err)
	}
	got, err := digits.State(doc)
	if err != nil || !slices.Equal(got, want) || doc.Owner != o.id || doc.Version != len(want)+1 {
		o.Errorf("got %v (%v), version %d, owner %s; want %v of %s", got, err, doc.Version, doc.Owner, want, o.id)
	}
	return doc
}

func (o owner) counts(want int) {
	o.Helper()
	if heads, err := o.db.AllHeads(o.Context(), o.id); len(heads) != want {
		o.Errorf("%d documents (%v), want %d", len(heads), err, want)
	}
}

func TestReceive(t *testing.T) {
	tests := []struct {
		name, kind                 string
		server, device, want, copy []int
		ranked                     bool // still, afterwards
	}{
		{name: "begun offline", kind: "digits", device: []int{1, 2}, want: []int{1, 2}},
		{name: "begun offline, without a move", kind: "digits"},
		{name: "gone on offline", kind: "digits", server: []int{1}, device: []int{1, 2, 3}, want: []int{1, 2, 3}},
		{name: "a lost answer", kind: "digits", server: []int{1, 2}, device: []int{1, 2}, want: []int{1, 2}, ranked: true},
		{name: "the device is behind", kind: "digits", server: []int{1, 2}, device: []int{1}, want: []int{1, 2}, ranked: true},
		{name: "both went on", kind: "digits", server: []int{1, 2}, device: []int{1, 3}, want: []int{1, 2}, copy: []int{1, 3}, ranked: true},
		{name: "accepted moves are not judged again", kind: "digits", server: []int{77}, device: []int{77, 1}, want: []int{77, 1}},
		{name: "nor are they in a copy", kind: "digits", server: []int{77, 2}, device: []int{77, 3}, want: []int{77, 2}, copy: []int{77, 3}, ranked: true},
		{name: "progress merges", kind: "events", server: []int{1, 2}, device: []int{3, 1, 4}, want: []int{1, 2, 3, 4}},
	}
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		for _, tt := range tests {
			t.Run(tt.name, func(t *testing.T) {
				o, id := newOwner(t, db), ids.New()
				if tt.server != nil {
					doc := savedtest.Document(id, tt.kind, tt.server...)
					doc.Ranked = true
					o.keep(doc)
				}
				sent := savedtest.Document(id, tt.kind, tt.device...)
				sent.Ranked, sent.Version, sent.Owner = true, 99, "somebody else"
				for range 2 { // the answer to a sync can be lost as well
					holder := o.send(sent)
					if got := o.has(id, tt.want...).Ranked; got != tt.ranked {
						t.Errorf("ranked is %v", got)
					}
					if tt.copy == nil {
						o.counts(1)
						continue
					}
					o.counts(2)
					if o.has(holder, tt.copy...).Ranked {
						t.Error("the copy is ranked")
					}
				}
			})
		}
	})
}

func TestReceiveRefuses(t *testing.T) {
	tests := map[string]struct {
		spoil func(*saved.Document)
		want  error
	}{
		"an illegal move":     {func(d *saved.Document) { d.Moves[2].Data = []byte(`{"digit":10}`) }, refusal.New("input.out_of_range")},
		"a garbled move":      {func(d *saved.Document) { d.Moves[2].Data = []byte(`"three"`) }, saved.ErrUnreadable},
		"a move without data": {func(d *saved.Document) { d.Moves[2].Data = nil }, saved.ErrUnreadable},
		"a move twice":        {func(d *saved.Document) { d.Moves[2] = d.Moves[1] }, saved.ErrUnreadable},
		"a move without id":   {func(d *saved.Document) { d.Moves[2].ID = "" }, saved.ErrUnreadable},
		"a bad id":            {func(d *saved.Document) { d.ID = "my game" }, saved.ErrUnreadable},
		"an unknown kind":     {func(d *saved.Document) { d.Kind = "chess" }, saved.ErrUnreadable},
		"another kind":        {func(d *saved.Document) { d.Kind = "events" }, saved.ErrUnreadable},
		"no format":           {func(d *saved.Document) { d.Format = 0 }, saved.ErrUnreadable},
		"a newer format":      {func(d *saved.Document) { d.Format = 3 }, saved.ErrTooNew},
		"too many moves": {func(d *saved.Document) {
			for n := range saved.MaxBytes / 50 {
				d.Moves = append(d.Moves, saved.Move{ID: savedtest.ID(100 + n), Data: d.Moves[0].Data})
			}
		}, saved.ErrFull},
	}
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		for name, tt := range tests {
			t.Run(name, func(t *testing.T) {
				o, id := newOwner(t, db), ids.New()
				o.keep(savedtest.Document(id, "digits", 1))
				sent := savedtest.Document(id, "digits", 1, 2, 3)
				tt.spoil(sent)
				if _, err := saved.Receive(t.Context(), db, kinds, o.id, sent, now); !errors.Is(err, tt.want) {
					t.Errorf("got %v, want %v", err, tt.want)
				}
				o.has(id, 1)
				o.counts(1)
			})
		}
	})
}

func TestACopyGoesOnAfterItsAnswerWasLost(t *testing.T) {
	o, id := newOwner(t, storetest.SQLite(t)), ids.New()
	o.keep(savedtest.Document(id, "digits", 1, 2))
	copied := o.send(savedtest.Document(id, "digits", 1, 3))
	o.send(savedtest.Document(id, "digits", 1, 3, 4))
	o.has(copied, 1, 3, 4)
	o.counts(2)
}

func TestAThrowThatFellOtherwiseOnTheDevice(t *testing.T) {
	o, id := newOwner(t, storetest.SQLite(t)), ids.New()
	o.keep(savedtest.Document(id, "digits", 1))
	sent := savedtest.Document(id, "digits", 1, 2)
	sent.Moves[0].Data = []byte(`{"digit":6}`)
	o.has(o.send(sent), 6, 2)
	o.has(id, 1)
}

func TestAStrangersIDBecomesACopy(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		first, second, id := newOwner(t, db), newOwner(t, db), ids.New()
		first.keep(savedtest.Document(id, "digits", 1, 2))
		for range 2 {
			second.has(second.send(savedtest.Document(id, "digits", 1, 2, 3)), 1, 2, 3)
		}
		second.counts(1)
		first.has(id, 1, 2)
	})
}

func TestAnOlderFormatAndAWrongClock(t *testing.T) {
	o, id := newOwner(t, storetest.SQLite(t)), ids.New()
	o.keep(savedtest.Document(id, "digits", 1))
	sent := savedtest.Document(id, "digits", 1, 2)
	sent.Format, sent.Moves[0].Data = 1, []byte(`{ "digit": 1 }`)
	sent.Moves[1].Data, sent.Moves[1].At = []byte(`{"n":2,"junk":true}`), now.Add(time.Hour).UnixMilli()
	o.send(sent)
	doc := o.has(id, 1, 2)
	if last := doc.Moves[1]; doc.Format != 2 || doc.UpdatedMs != now.UnixMilli() || last.At != now.UnixMilli() || string(last.Data) != `{"digit":0,"n":2}` {
		t.Errorf("stored %+v with %s", doc, last.Data)
	}
}

func TestDevicesThatSyncAtOnceLoseNothing(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		o, game, progress := newOwner(t, db), ids.New(), ids.New()
		holders := make([]string, 8)
		var devices sync.WaitGroup
		for i := range holders {
			devices.Go(func() {
				holders[i] = o.send(savedtest.Document(game, "digits", 9, i+1))
				o.send(savedtest.Document(progress, "events", i+1))
			})
		}
		devices.Wait()
		for i, holder := range holders {
			o.has(holder, 9, i+1)
		}
		o.counts(len(holders) + 1)
		if doc, err := db.Document(t.Context(), progress); err != nil || len(doc.Moves) != len(holders) {
			t.Errorf("merged into %+v, %v", doc, err)
		}
	})
}
