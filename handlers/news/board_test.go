package news_test

import (
	"testing"
	"time"

	"parlour/handlers/news"
	"parlour/handlers/sitetest"
	"parlour/handlers/sse"
	"parlour/models/store/storetest"
)

func TestAnotherServersBoardFollows(t *testing.T) {
	db, there := storetest.SQLite(t), &web.Streams{}
	here := &web.Streams{}
	here.Relay = there.Receive
	var boards []*news.Board
	for _, streams := range []*sse.Streams{here, there} {
		board, err := news.Start(t.Context(), db, streams, time.Now)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, board)
	}
	if _, err := db.SetSwitch(t.Context(), "jass", false); err != nil {
		t.Fatal(err)
	}
	if err := boards[0].Changed(t.Context()); err != nil || !boards[0].IsOff("jass") {
		t.Fatalf("the admin's own server is behind: %v", err)
	}
	sitetest.Eventually(t, "the other server", func() bool { return boards[1].IsOff("jass") })
}
