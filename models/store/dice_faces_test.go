package store_test

import (
	"sync"
	"testing"

	"parlour/models/dice"
	"parlour/models/store/storetest"
)

func TestFaceCountsFromSeveralWritersAddUp(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		var some, want dice.Counts
		some.Add(4, 1, 3)
		some.Add(20, 20, 1<<32)
		var writers sync.WaitGroup
		for _, counts := range []*dice.Counts{&some, &some, {}, &some} {
			want.Merge(counts)
			writers.Go(func() {
				if err := db.AddFaceCounts(t.Context(), counts); err != nil {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		if got, err := db.FaceCounts(t.Context()); err != nil || got != want {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	})
}
