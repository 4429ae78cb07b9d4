package sse_test

import (
	"bufio"
	"context"
	"io"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/locales"
	"parlour/models/live"
	"parlour/views/ui"
)

const pulse = "event: pulse\ndata: " + release + "\n\n"

// listen returns a function that expects the next event, or "" for the end of the stream.
func listen(t *testing.T, serve func(echo.Context, string, web.Source) error, source web.Source) func(want string) {
	t.Helper()
	server := httptest.NewServer(serving(t, func(c echo.Context) error { return serve(c, "topic", source) }))
	t.Cleanup(server.Close)
	server.Client().Timeout = time.Minute
	response, err := server.Client().Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func(want string) {
		t.Helper()
		var got string
		var err error
		for err == nil && !strings.HasSuffix(got, "\n\n") {
			var line string
			line, err = lines.ReadString('\n')
			if got += line; got == pulse && want != pulse {
				got = ""
			}
		}
		if got != want || err != nil && err != io.EOF {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	}
}

// eachWay runs a test with Serve and with ServeMany.
func eachWay(t *testing.T, test func(*testing.T, *sse.Streams, func(echo.Context, string, web.Source) error)) {
	t.Helper()
	for _, name := range []string{"Serve", "ServeMany"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			streams := &web.Streams{}
			serve := streams.Serve
			if name == "ServeMany" {
				serve = streams.ServeMany
			}
			test(t, streams, serve)
		})
	}
}

func TestStreamTellsChangesFromNudges(t *testing.T) {
	eachWay(t, func(t *testing.T, streams *sse.Streams, serve func(echo.Context, string, web.Source) error) {
		stopping := make(chan struct{})
		streams.Stopping = stopping
		expect := listen(t, serve, func(_ *live.Change, changed bool) (sse.Event, error) {
			return sse.Event{Content: templ.Raw(map[bool]string{true: "state", false: "tick"}[changed])}, nil
		})
		expect(pulse)
		expect("data: state\n\n")
		streams.Nudge("topic")
		expect("data: tick\n\n")
		streams.Publish("topic")
		expect("data: state\n\n")
		close(stopping)
		expect("")
	})
}

func TestAChangeDuringAnEventIsNotMissed(t *testing.T) {
	eachWay(t, func(t *testing.T, streams *sse.Streams, serve func(echo.Context, string, web.Source) error) {
		events := 0
		expect := listen(t, serve, func(*live.Change, bool) (sse.Event, error) {
			events++
			streams.Publish("topic")
			return sse.Event{Content: templ.Raw(strconv.Itoa(events)), Last: events == 3}, nil
		})
		for _, want := range []string{"data: 1\n\n", "data: 2\n\n", "data: 3\n\n", ""} {
			expect(want)
		}
	})
}

func TestQuietStreamKeepsPulsing(t *testing.T) {
	eachWay(t, func(t *testing.T, _ *sse.Streams, serve func(echo.Context, string, web.Source) error) {
		expect := listen(t, serve, func(*live.Change, bool) (sse.Event, error) { return sse.Event{}, nil })
		expect(pulse)
		expect(pulse)
	})
}

func TestLineBreaksStayInsideTheirEvent(t *testing.T) {
	expect := listen(t, (&web.Streams{}).Serve, func(*live.Change, bool) (sse.Event, error) {
		return sse.Event{Content: templ.Raw("a\n\nevent: b\rc\r\nd"), Last: true}, nil
	})
	expect("data: a\ndata: \ndata: event: b\ndata: c\ndata: d\n\n")
	expect("")
}

func TestSharedRendersOncePerLanguage(t *testing.T) {
	renders := 0
	shared := sse.Shared(&live.Change{}, "scene", templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		renders++
		_, err := io.WriteString(w, ui.VisitOf(ctx).Language.Code)
		return err
	}))
	var seen strings.Builder
	for _, code := range []string{"en", "de", "en", "de"} {
		if err := shared.Render(ui.WithVisit(t.Context(), &ui.Visit{Language: &locales.Language{Code: code}}), &seen); err != nil {
			t.Fatal(err)
		}
	}
	if seen.String() != "endeende" || renders != 2 {
		t.Errorf("%d renders gave %s", renders, &seen)
	}
}
