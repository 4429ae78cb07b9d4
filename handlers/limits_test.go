package handlers_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"parlour/handlers"
	"parlour/handlers/sitetest"
)

func limited(config *handlers.Config) { config.NoRateLimit = false }

// flood repeats a request until it is turned away, and returns how many got through.
func flood(t *testing.T, request func() *sitetest.Page) int {
	t.Helper()
	for passed := range 10_000 {
		if page := request(); page.Status == http.StatusTooManyRequests {
			if page.Header.Get("Retry-After") == "" || page.Data("refusal") != "error.too_fast" {
				t.Errorf("turned away with %v %s", page.Header, page.Text("main"))
			}
			return passed
		}
	}
	t.Fatal("never turned away")
	return 0
}

func TestOnePlayersFloodSparesTheClass(t *testing.T) {
	site := sitetest.New(t, limited)
	restless, classmate := site.Browser(), site.Browser()
	act(restless)
	act(classmate)
	if passed := flood(t, func() *sitetest.Page { return restless.HTMX().Post("/no/such/action") }); passed < 50 {
		t.Errorf("turned away after %d actions", passed)
	}
	restless.Get("/").OK()
	act(classmate)
	site.Advance(time.Second)
	act(restless)
}

func TestAddressIsLimitedLoosely(t *testing.T) {
	visitor := sitetest.New(t, limited).Browser()
	sheet := visitor.Get("/").Attr("link[rel=stylesheet]", "href")
	if passed := flood(t, func() *sitetest.Page { return visitor.Get("/healthz") }); passed < 1000 {
		t.Errorf("turned away after %d requests", passed)
	}
	visitor.Get(sheet).OK()
	request := visitor.Request(http.MethodGet, "/", nil)
	request.RemoteAddr = "192.0.2.99:1234"
	visitor.Do(request).OK()
}

func TestLimitsCanBeOff(t *testing.T) {
	player := sitetest.New(t).Browser()
	act(player)
	for range 300 {
		player.HTMX().Post("/no/such/action").Expect(http.StatusNotFound)
	}
}

func TestHugeFormIsRefused(t *testing.T) {
	visitor := sitetest.New(t).Browser()
	const size = 1 << 20
	for name, tt := range map[string]struct{ declared, mostRead int }{"declared": {size, 0}, "chunked": {-1, size / 2}} {
		body := strings.NewReader(strings.Repeat("a", size))
		request := visitor.Request(http.MethodPost, "/updown/lobbies", body)
		request.ContentLength = int64(tt.declared)
		visitor.Do(request).Expect(http.StatusRequestEntityTooLarge)
		if read := size - body.Len(); read > tt.mostRead {
			t.Errorf("%s: %d bytes were read", name, read)
		}
	}
}

func TestAPlayersOpenStreamsAreLimited(t *testing.T) {
	site := sitetest.New(t, limited)
	restless, classmate := site.Browser(), site.Browser()
	act(restless)
	act(classmate)
	// open returns the status, and a way to leave if the stream is running.
	open := func(visitor *sitetest.Browser) (status int, leave func()) {
		ctx, leave := context.WithCancel(t.Context())
		answer := &heldAnswer{ResponseRecorder: httptest.NewRecorder(), status: make(chan int, 1)}
		go site.ServeHTTP(answer, visitor.Request(http.MethodGet, "/events", nil).WithContext(ctx))
		return <-answer.status, leave
	}
	var leaveLast func()
	for n := range 64 {
		var status int
		if status, leaveLast = open(restless); status != http.StatusOK {
			t.Fatalf("stream %d got %d", n+1, status)
		}
	}
	restless.Get("/events").Expect(http.StatusTooManyRequests)
	restless.Get("/updown/events").Expect(http.StatusTooManyRequests)
	leaveLast()
	for _, visitor := range []*sitetest.Browser{restless, classmate} {
		sitetest.Eventually(t, "a stream within the limit", func() bool {
			status, _ := open(visitor)
			return status == http.StatusOK
		})
	}
}

// heldAnswer tells its status while its handler is still running.
type heldAnswer struct {
	*httptest.ResponseRecorder
	status chan int
}

func (a *heldAnswer) WriteHeader(status int) { a.status <- status }

func (*heldAnswer) SetWriteDeadline(time.Time) error { return nil }

func TestCostlyAccountFormsAreLimited(t *testing.T) {
	visitor := sitetest.New(t, limited).Browser().HTMX()
	if passed := flood(t, func() *sitetest.Page { return visitor.Post("/account/signup") }); passed != 200 {
		t.Errorf("turned away after %d forms", passed)
	}
}
