package web_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/locales"
	"parlour/models/refusal"
	"parlour/views/ui"
)

const release = "present"

// serving puts one handler behind what every room relies on.
func serving(t *testing.T, handler echo.HandlerFunc) http.Handler {
	t.Helper()
	catalog, err := locales.Load(locales.Files)
	if err != nil {
		t.Fatal(err)
	}
	site := &web.Site{Catalog: catalog, Release: release, Origin: func(echo.Context) string { return "" }}
	e := echo.New()
	e.HTTPErrorHandler = web.HandleError
	e.Any("/", handler, site.Visit)
	return e
}

func TestRespond(t *testing.T) {
	no := refusal.New("error.forbidden")
	for _, tt := range []struct {
		name, method, kind, release string
		refused                     error
		want                        string // the status, and then the body or the redirect
	}{
		{"a look", http.MethodGet, "", "", nil, "200 page"},
		{"a look by htmx", http.MethodGet, "partial", "", nil, "200 fragment"},
		{"htmx wants it all", http.MethodGet, "full", "", nil, "200 page"},
		{"a plain form", http.MethodPost, "", "", nil, "303 /here"},
		{"a plain form, refused", http.MethodPost, "", "", no, "422 page"},
		{"a form by htmx", http.MethodPost, "partial", release, nil, "200 fragment"},
		{"a form by htmx, refused", http.MethodPost, "partial", release, no, "422 fragment"},
		{"a form from an older release", http.MethodPost, "partial", "past", nil, "200 /here"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			request, answer := httptest.NewRequest(tt.method, "/", nil), httptest.NewRecorder()
			request.Header.Set("HX-Request-Type", tt.kind)
			request.Header.Set("Parlour-Release", tt.release)
			serving(t, func(c echo.Context) error {
				return web.Respond(c, tt.refused, func(ui.Form) (web.Screen, error) {
					return web.Screen{Address: "/here", Page: templ.Raw("page"), Fragment: templ.Raw("fragment")}, nil
				})
			}).ServeHTTP(answer, request)
			got := fmt.Sprint(answer.Code, " ", answer.Body, answer.Header().Get("Location"), answer.Header().Get("HX-Redirect"))
			if got != tt.want {
				t.Errorf("got %s, want %s", got, tt.want)
			}
		})
	}
}

func TestHandleError(t *testing.T) {
	failing := templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, _ = io.WriteString(w, "private half")
		return errors.New("private cause")
	})
	returning := func(err error) echo.HandlerFunc {
		return func(echo.Context) error { return fmt.Errorf("private: %w", err) }
	}
	for _, tt := range []struct {
		handler echo.HandlerFunc
		status  int
		key     string
	}{
		{returning(refusal.New("input.name_missing")), http.StatusUnprocessableEntity, "input.name_missing"},
		{returning(refusal.ErrNotFound), http.StatusNotFound, "error.not_found"},
		{returning(echo.ErrForbidden), http.StatusForbidden, "error.forbidden"},
		{returning(echo.ErrTeapot), http.StatusInternalServerError, "error.server"},
		{func(c echo.Context) error { return web.Show(c, failing) }, http.StatusInternalServerError, "error.server"},
	} {
		answer := httptest.NewRecorder()
		serving(t, tt.handler).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/", nil))
		if body := answer.Body.String(); answer.Code != tt.status || !strings.Contains(body, `data-refusal="`+tt.key) || strings.Contains(body, "private") {
			t.Errorf("want %d %s, got %d %s", tt.status, tt.key, answer.Code, body)
		}
	}
}

func TestAFullDiskIsNamed(t *testing.T) {
	answer := httptest.NewRecorder()
	serving(t, func(echo.Context) error { return fmt.Errorf("save: %w", refusal.ErrDiskFull) }).ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/", nil))
	if answer.Code != http.StatusInsufficientStorage || !strings.Contains(answer.Body.String(), `data-refusal="error.disk_full"`) {
		t.Errorf("got %d %s", answer.Code, answer.Body)
	}
}

func TestWhatOneAddressStoresIsLimited(t *testing.T) {
	catalog, err := locales.Load(locales.Files)
	if err != nil {
		t.Fatal(err)
	}
	site := &web.Site{Catalog: catalog, Origin: func(echo.Context) string { return "" }, Storage: &web.RateLimit{Burst: 100, Now: time.Now}}
	for _, tt := range []struct {
		address string
		want    error
	}{{"192.0.2.1", nil}, {"192.0.2.1", web.ErrAddressFull}, {"192.0.2.2", nil}} {
		request := httptest.NewRequest(http.MethodPost, "/", nil)
		request.RemoteAddr = tt.address + ":1234"
		reserve := site.Visit(func(c echo.Context) error { return web.Reserve(c, 60) })
		if err := reserve(echo.New().NewContext(request, httptest.NewRecorder())); !errors.Is(err, tt.want) {
			t.Errorf("%+v: got %v", tt, err)
		}
	}
}
