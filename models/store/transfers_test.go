package store_test

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlour/models/codes"
	"parlour/models/store/storetest"
)

var codeExpiry = time.UnixMilli(1_800_000_000_000)

func offerCode(t *testing.T, db *storetest.Store, player, hash string) {
	t.Helper()
	if err := db.OfferTransfer(t.Context(), player, []byte(hash), codeExpiry); err != nil {
		t.Fatal(err)
	}
}

func TestClaimTransfer(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		anns, bens := keepDocument(t, db, "ann", "digits", 1), keepDocument(t, db, "ben", "digits", 2)
		keepDocument(t, db, "cem", "digits", 3)
		offerCode(t, db, "ann", "first")
		offerCode(t, db, "ann", "second")
		inTime := codeExpiry.Add(-time.Millisecond)
		for _, step := range []struct {
			name, hash, receiver string
			at                   time.Time
			want                 error
		}{
			{"replaced", "first", "cem", inTime, codes.ErrUnknown},
			{"too late", "second", "cem", codeExpiry, codes.ErrUnknown},
			{"in the same browser", "second", "ann", inTime, codes.ErrOwn},
			{"in time", "second", "ben", inTime, nil},
			{"used", "second", "cem", inTime, codes.ErrUnknown},
		} {
			player, err := db.ClaimTransfer(t.Context(), []byte(step.hash), step.receiver, step.at)
			if !errors.Is(err, step.want) || (player == "ann") != (err == nil) {
				t.Errorf("%s: got %q, %v", step.name, player, err)
			}
		}
		docs, err := db.AllHeads(t.Context(), "ann")
		if len(docs) != 2 || docs[0].ID != bens.ID || docs[1].ID != anns.ID {
			t.Errorf("Ann has %v (%v), want her own and Ben's", documentTimes(docs), err)
		}
	})
}

func TestOfManyClaimsAtOnceOneSucceeds(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		keepDocument(t, db, "ann", "digits", 1)
		offerCode(t, db, "ann", "code")
		var claims sync.WaitGroup
		var won atomic.Int32
		for range 8 {
			claims.Go(func() {
				if _, err := db.ClaimTransfer(t.Context(), []byte("code"), "", codeExpiry.Add(-time.Minute)); err == nil {
					won.Add(1)
				}
			})
		}
		claims.Wait()
		if won.Load() != 1 {
			t.Errorf("%d claims succeeded", won.Load())
		}
	})
}
