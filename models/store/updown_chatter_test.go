package store_test

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlour/models/refusal"
	"parlour/models/store/storetest"
	"parlour/models/table"
	"parlour/models/updown"
	"parlour/models/updown/chatter"
)

func TestEmotesKeepTheirPauseInARace(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		must(t, db.CreateTable(t.Context(), lobby(t, db, "t", updown.Settings{Seats: 4, Seconds: 10}, "a"), noon))
		emote := table.Emote{Player: "a", Preset: "wow", Served: 5, At: time.UnixMilli(1_800_000_000_000)}
		var saved atomic.Int32
		var senders sync.WaitGroup
		for range 8 {
			senders.Go(func() {
				if err := db.SaveEmote(t.Context(), "t", emote); err == nil {
					saved.Add(1)
				} else if !errors.Is(err, table.ErrTooSoon) {
					t.Error(err)
				}
			})
		}
		senders.Wait()
		fresh, err := db.Emotes(t.Context(), "t", emote.At)
		if err != nil || saved.Load() != 1 || len(fresh) != 1 || fresh[0] != emote {
			t.Errorf("%d were saved, leaving %v: %v", saved.Load(), fresh, err)
		}
		if err := db.SaveEmote(t.Context(), "closed", emote); !errors.Is(err, refusal.ErrNotFound) {
			t.Errorf("at a table that has closed: %v", err)
		}
	})
}

func TestIntroductionsGoWithTheirPeers(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		ctx := t.Context()
		must(t, db.CreateTable(t.Context(), lobby(t, db, "t", updown.Settings{Seats: 4, Seconds: 10}, "a", "b"), noon))
		must(t, db.CreateTable(t.Context(), lobby(t, db, "far", updown.Settings{Seats: 4, Seconds: 10}, "c"), noon))
		must(t, db.AddPeer(ctx, "t", chatter.Peer{ID: "1", Player: "a"}))
		must(t, db.AddPeer(ctx, "t", chatter.Peer{ID: "2", Player: "b"}))
		must(t, db.AddPeer(ctx, "far", chatter.Peer{ID: "3", Player: "c"}))
		expect := func(peers, introductions int) {
			t.Helper()
			if got, err := db.Peers(ctx, "t"); err != nil || len(got.Peers) != peers || len(got.Introductions) != introductions {
				t.Errorf("the directory is %+v: %v", got, err)
			}
		}
		must(t, db.Introduce(ctx, "t", "a", chatter.Introduction{Sender: "1", Receiver: "2", Description: "v=0"}))
		for what, pair := range map[string][2]string{"twice": {"1", "2"}, "as another": {"2", "1"}, "elsewhere": {"1", "3"}, "to itself": {"1", "1"}} {
			if err := db.Introduce(ctx, "t", "a", chatter.Introduction{Sender: pair[0], Receiver: pair[1]}); !errors.Is(err, chatter.ErrNoPeer) {
				t.Errorf("%s: %v", what, err)
			}
		}
		expect(2, 1)
		must(t, db.AddPeer(ctx, "t", chatter.Peer{ID: "4", Player: "b"}))
		if err := db.RemovePeer(ctx, "t", chatter.Peer{ID: "2", Player: "b"}); !errors.Is(err, chatter.ErrNoPeer) {
			t.Errorf("a late farewell: %v", err)
		}
		expect(2, 0)
		must(t, db.RemovePeer(ctx, "t", chatter.Peer{ID: "1", Player: "a"}))
		expect(1, 0)
	})
}
