package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/saved/savedtest"
	"parlour/models/store/storetest"
)

// keepDocument stores a ranked document whose number is both its id and its time.
func keepDocument(t *testing.T, db *storetest.Store, owner, kind string, n int) *saved.Document {
	t.Helper()
	if _, err := db.EnsurePlayer(t.Context(), owner); err != nil {
		t.Fatal(err)
	}
	doc := savedtest.Document(savedtest.ID(n), kind, 1)
	doc.Owner, doc.UpdatedMs, doc.Ranked = owner, int64(n), true
	if err := db.SaveDocument(t.Context(), doc, 0); err != nil {
		t.Fatal(err)
	}
	return doc
}

func documentTimes(docs []*saved.Document) (times []int64) {
	for _, doc := range docs {
		times = append(times, doc.UpdatedMs)
	}
	return times
}

func TestSaveDocumentNeedsTheVersionAndTheOwner(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		first := keepDocument(t, db, "ann", "digits", 1)
		keepDocument(t, db, "ben", "digits", 2)
		next := savedtest.Document(first.ID, "digits", 1, 2)
		for _, step := range []struct {
			owner    string
			expected int
			err      error
			want     *saved.Document
		}{
			{"ann", 0, saved.ErrStale, first},
			{"ann", 1, saved.ErrStale, first},
			{"ben", 2, saved.ErrStale, first},
			{"ann", 2, nil, next},
			{"ann", 2, saved.ErrStale, next},
		} {
			next.Owner = step.owner
			if err := db.SaveDocument(t.Context(), next, step.expected); !errors.Is(err, step.err) {
				t.Errorf("%s expecting %d: %v", step.owner, step.expected, err)
			}
			if got, err := db.Document(t.Context(), first.ID); err != nil || got.Version != step.want.Version || !reflect.DeepEqual(got.Moves, step.want.Moves) {
				t.Errorf("got %+v, %v; want %+v", got, err, step.want)
			}
		}
		if _, err := db.Document(t.Context(), savedtest.ID(3)); !errors.Is(err, refusal.ErrNotFound) {
			t.Errorf("an unknown id: %v", err)
		}
	})
}

func TestDocumentsAreListedByOwnerAndKind(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		for _, n := range []int{2, 3, 1} {
			keepDocument(t, db, "ann", "digits", n)
		}
		keepDocument(t, db, "ann", "other", 4)
		keepDocument(t, db, "ben", "digits", 5)
		if docs, err := db.Heads(t.Context(), "ann", "digits", 2); !slices.Equal(documentTimes(docs), []int64{3, 2}) {
			t.Errorf("documents: %v, %v", documentTimes(docs), err)
		}
		if heads, err := db.AllHeads(t.Context(), "ann"); !slices.Equal(documentTimes(heads), []int64{4, 3, 2, 1}) || heads[0].Moves != nil {
			t.Errorf("heads: %v, %v", documentTimes(heads), err)
		}
	})
}

func TestNothingIsDeletedToMakeRoom(t *testing.T) {
	db := storetest.SQLite(t)
	for n := range 600 {
		keepDocument(t, db, "ann", "digits", 1+n)
	}
	if counts, err := db.Counts(t.Context(), "ann"); counts["digits"] != 600 {
		t.Errorf("%v, %v", counts, err)
	}
}

func TestPastTheQuotaSavingIsRefusedUntilAGameIsDeleted(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		first := keepDocument(t, db, "ann", "digits", 1)
		must(t, db.Exec(t.Context(), fmt.Sprint("UPDATE document_totals SET bytes = ", saved.Quota)))
		next := savedtest.Document(savedtest.ID(2), "digits", 1)
		next.Owner = "ann"
		expectError(t, db.SaveDocument(t.Context(), next, 0), saved.ErrQuota)
		keepDocument(t, db, "ben", "digits", 3)
		expectError(t, errorOf(db.Document(t.Context(), first.ID)), nil)
		must(t, db.DeleteDocuments(t.Context(), "ann", "digits", first.ID))
		must(t, db.SaveDocument(t.Context(), next, 0))
	})
}
