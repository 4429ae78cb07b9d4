package store_test

import (
	"bytes"
	"sync"
	"testing"

	"parlour/models/nickname"
	"parlour/models/store/storetest"
)

// together runs work for 0 to n-1, all at once.
func together(n int, work func(i int)) {
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() { work(i) })
	}
	running.Wait()
}

func TestFirstActionsAtOnceMakeOnePlayer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		for range 2 {
			together(8, func(int) {
				if name, err := db.EnsurePlayer(t.Context(), "ann"); err != nil || name != nickname.For("ann") {
					t.Errorf("got %q, %v; want %q", name, err, nickname.For("ann"))
				}
			})
		}
	})
}

func TestEveryoneGetsTheSameSessionKey(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		keys := make([][]byte, 8)
		together(len(keys), func(i int) {
			var err error
			if keys[i], err = db.Secret(t.Context(), "session"); err != nil {
				t.Error(err)
			}
		})
		for _, key := range keys {
			if len(key) != 32 || !bytes.Equal(key, keys[0]) || bytes.Equal(key, make([]byte, 32)) {
				t.Errorf("got key %x beside %x", key, keys[0])
			}
		}
	})
}
