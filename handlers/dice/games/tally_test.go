package games

import (
	"context"
	"errors"
	"testing"

	"parlour/models/dice"
	"parlour/models/store/storetest"
)

// watched counts the writes to a store, and fails the first.
type watched struct {
	FaceStore
	writes int
}

func (w *watched) AddFaceCounts(ctx context.Context, counts *dice.Counts) error {
	if w.writes++; w.writes == 1 {
		return errors.New("the disk is full")
	}
	return w.FaceStore.AddFaceCounts(ctx, counts)
}

func TestManyDiceAreOneWriteAndAFailedOneLosesNothing(t *testing.T) {
	store := &watched{FaceStore: storetest.SQLite(t)}
	tally := NewTally(store)
	expect := func(from dice.AllTime, want int64) {
		t.Helper()
		if counts, err := from.FaceCounts(t.Context()); err != nil || counts.Of(6)[2] != want {
			t.Fatalf("got %v, %v; want %d threes", counts.Of(6), err, want)
		}
	}
	for range 500 {
		tally.Count(6, 3)
	}
	tally.Flush(t.Context())
	expect(store, 0)
	expect(tally, 500)

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := tally.Run(stopped); err != nil {
		t.Fatal(err)
	}
	tally.Flush(stopped)
	expect(store, 500)
	expect(tally, 500)
	if store.writes != 2 {
		t.Errorf("%d writes, want the failed one and one more", store.writes)
	}
}
