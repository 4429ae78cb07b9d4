package store_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"parlour/models/store"
	"parlour/models/store/storetest"
)

func eventually(t *testing.T, holds func() bool) {
	t.Helper()
	for limit := time.Now().Add(30 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("waited in vain")
		}
	}
}

func listen(t *testing.T, relay *store.Relay, heard func(string)) (hangUp func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	if relay != nil {
		running.Go(func() { relay.Run(ctx, heard, func(bool) {}) })
	}
	hangUp = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(hangUp)
	return hangUp
}

func joinAndListen(t *testing.T, db *storetest.Store, heard func(string)) (hangUp func()) {
	t.Helper()
	relay, err := db.JoinServers(t.Context())
	must(t, err)
	return listen(t, relay, heard)
}

func TestRelayCarriesEveryTopicToTheOthersOnly(t *testing.T) {
	db := storetest.Open(t, storetest.PostgresAddress(t))
	first, err := db.JoinServers(t.Context())
	must(t, err)
	second, err := db.JoinServers(t.Context())
	must(t, err)
	if !first.Alone || second.Alone || first.Skew() != 0 {
		t.Errorf("alone: %v and %v; skew %v", first.Alone, second.Alone, first.Skew())
	}
	const topics = 2000 // more than one notice holds
	for n := range topics {
		first.Send(fmt.Sprint("topic/", n))
	}
	var heard sync.Map
	listen(t, first, func(topic string) { t.Errorf("the sender heard its own %s", topic) })
	listen(t, second, func(topic string) { heard.Store(topic, nil) })
	eventually(t, func() bool {
		count := 0
		for range heard.Range {
			count++
		}
		return count == topics
	})
}
