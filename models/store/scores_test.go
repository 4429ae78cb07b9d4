package store_test

import (
	"errors"
	"fmt"
	"testing"

	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/store/storetest"
)

func expectTopScores(t *testing.T, db *storetest.Store, limit int, want string) {
	t.Helper()
	top, err := db.TopScores(t.Context(), "digits", limit)
	must(t, err)
	got := ""
	for _, entry := range top {
		got += fmt.Sprintf("%s:%d ", entry.Name, entry.Score)
	}
	if got != want {
		t.Errorf("the leaderboard is %q, want %q", got, want)
	}
}

func TestScoresAreEnteredWithTheLastMoveOfARankedGame(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx := t.Context()
		late, early := keepDocument(t, db, "ann", "digits", 2), keepDocument(t, db, "ben", "digits", 1)
		must(t, db.SaveFinished(ctx, late, 2, []saved.Result{{Name: "Ann", Total: 7}, {Total: 9}}))
		must(t, db.SaveFinished(ctx, early, 2, []saved.Result{{Name: "Ben", Total: 7}}))
		must(t, db.SaveFinished(ctx, keepDocument(t, db, "ann", "others", 3), 2, []saved.Result{{Name: "Other", Total: 99}}))

		expectError(t, db.SaveFinished(ctx, keepDocument(t, db, "ann", "digits", 4), 1, []saved.Result{{Name: "No", Total: 50}}), saved.ErrStale)
		expectTopScores(t, db, 10, ":9 Ben:7 Ann:7 ")
		expectTopScores(t, db, 1, ":9 ")

		top, err := db.TopScores(ctx, "digits", 1)
		must(t, err)
		must(t, db.RemoveScore(ctx, top[0].ID))
		if err := db.RemoveScore(ctx, top[0].ID); !errors.Is(err, refusal.ErrNotFound) {
			t.Errorf("removing twice: %v", err)
		}
		expectTopScores(t, db, 10, "Ben:7 Ann:7 ")
	})
}
