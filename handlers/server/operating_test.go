package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type greeted chan string

func (g greeted) Write(text []byte) (int, error) {
	select {
	case g <- string(text):
	default:
	}
	return len(text), nil
}

// running serves until the test ends, and returns the host and port.
func running(t *testing.T, options Options) string {
	t.Helper()
	if options.Addr == "" {
		options.Addr = "127.0.0.1:0"
	}
	if options.Data == "" {
		options.Data = t.TempDir()
	}
	out, stopped := make(greeted, 1), make(chan error, 1)
	go func() { stopped <- Run(t.Context(), options, fstest.MapFS{}, out) }()
	select {
	case err := <-stopped:
		t.Fatalf("stopped at once: %v", err)
		return ""
	case greeting := <-out:
		t.Cleanup(func() { must(t, <-stopped) })
		return regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	}
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := listen(t.Context(), "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

type answer struct {
	*http.Response
	body string
}

func get(t *testing.T, transport *http.Transport, address string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	must(t, err)
	defer transport.CloseIdleConnections()
	response, err := transport.RoundTrip(request)
	must(t, err)
	body, err := io.ReadAll(response.Body)
	must(t, errors.Join(err, response.Body.Close()))
	return answer{response, string(body)}
}

func TestMetricsHaveAnAddressOfTheirOwn(t *testing.T) {
	metrics, plain := freeAddress(t), &http.Transport{}
	site := "http://" + running(t, Options{MetricsAddr: metrics})
	if ready, public := get(t, plain, site+"/readyz"), get(t, plain, site+"/metrics"); ready.body != "ready\n" || public.StatusCode != http.StatusNotFound {
		t.Errorf("/readyz says %q, and /metrics on the site %s", ready.body, public.Status)
	}
	get(t, plain, site+"/jass/aaaabbbbccccdddd")
	stream, err := http.Get(site + "/updown/events")
	must(t, err)
	defer func() { _ = stream.Body.Close() }()
	page := get(t, plain, "http://"+metrics+"/metrics").body
	for _, want := range []string{`parlour_request_seconds_count{route="/jass/:id",status="404"} 1`, "parlour_open_streams 1", "go_goroutines"} {
		if !strings.Contains(page, want) || strings.Contains(page, "aaaabbbb") {
			t.Errorf("no %s in\n%s", want, page)
		}
	}
}

func TestScheduleKeepsItsNewestBackups(t *testing.T) {
	storage, schedule := Storage{Data: t.TempDir()}, Schedule{BackupEvery: time.Hour, BackupKeep: 2}
	db, err := storage.Open(t.Context())
	must(t, err)
	defer func() { must(t, db.Close()) }()
	must(t, store.Backup(t.Context(), filepath.Join(storage.Data, "parlour.db"), store.BackupName(storage.Backups(), "manual")))
	var written []string
	for range 3 {
		must(t, errors.Join(schedule.backUpIfDue(t.Context(), storage), schedule.backUpIfDue(t.Context(), storage)))
		files, _ := filepath.Glob(filepath.Join(storage.Backups(), "scheduled-*"))
		written = append(written, files[len(files)-1])
		must(t, os.Chtimes(files[len(files)-1], time.Time{}, time.Now().Add(-time.Hour)))
	}
	files, _ := filepath.Glob(filepath.Join(storage.Backups(), "*"))
	if len(files) != 3 || !strings.Contains(files[0], "manual-") || files[1] != written[1] || files[2] != written[2] {
		t.Errorf("of %v, kept %v", written, files)
	}
}

func TestARunningServerBacksUp(t *testing.T) {
	storage := Storage{Data: t.TempDir()}
	running(t, Options{Storage: storage, Schedule: Schedule{BackupEvery: 50 * time.Millisecond}})
	for limit := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if files, _ := filepath.Glob(filepath.Join(storage.Backups(), "scheduled-*.db")); len(files) > 0 {
			must(t, store.Restore(t.Context(), files[0], filepath.Join(t.TempDir(), "parlour.db"), t.TempDir()))
			return
		}
		if time.Now().After(limit) {
			t.Fatal("no backup was written")
		}
	}
}

func TestAnEmptiedDatabaseIsNoNewSite(t *testing.T) {
	storage := Storage{Data: t.TempDir()}
	db, err := storage.Open(t.Context())
	must(t, err)
	must(t, errors.Join(db.Close(), os.Truncate(filepath.Join(storage.Data, "parlour.db"), 0)))
	if _, err := storage.Open(t.Context()); err == nil || !strings.Contains(err.Error(), "restore") {
		t.Errorf("got %v", err)
	}
}

func TestTheDraftOfAKilledBackupIsRemoved(t *testing.T) {
	storage := Storage{Data: t.TempDir()}
	draft := filepath.Join(storage.Backups(), "123.draft")
	must(t, errors.Join(os.MkdirAll(storage.Backups(), 0o700), os.WriteFile(draft, nil, 0o600), os.Chtimes(draft, time.Time{}, time.Now().AddDate(0, 0, -2))))
	running(t, Options{Storage: storage})
	sitetest.Eventually(t, "the draft to go", func() bool {
		_, err := os.Stat(draft)
		return err != nil
	})
}

func TestWrongOptionsNameTheirFlag(t *testing.T) {
	for want, options := range map[string]Options{
		"--trusted-proxies takes": {TrustedProxies: []string{"10.0.0.0/8", " ::1", "proxy"}},
		"not both":                {HTTPS: HTTPS{Domain: "a.example", TLSKey: "key"}},
		"--tls-cert and":          {HTTPS: HTTPS{TLSCert: "missing"}},
		"--domain takes":          {HTTPS: HTTPS{Domain: "https://a.example"}},
		"--http-addr only":        {HTTPS: HTTPS{HTTPAddr: "127.0.0.1:0"}},
	} {
		ctx, stop := context.WithCancel(t.Context())
		stop()
		options.Addr, options.Data = "127.0.0.1:0", t.TempDir()
		if err := Run(ctx, options, fstest.MapFS{}, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
