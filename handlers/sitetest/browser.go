package sitetest

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"parlour/handlers/devices"
	"parlour/models/saved"
)

// Browser is one visitor. It keeps cookies and follows redirects, and serves one goroutine.
type Browser struct {
	Header  http.Header       // sent with every request; "Host" names the site
	Cookies map[string]string // values by name
	// Unchecked lets pages hold "{{" or what looks like a translation key, for tests that type such things.
	Unchecked bool

	site *Site
	tb   testing.TB
}

// Browser makes a visitor whom the site has never seen.
func (s *Site) Browser() *Browser {
	return &Browser{Header: http.Header{}, Cookies: map[string]string{}, site: s, tb: s.tb}
}

// For is the same visitor, with failures reported to a subtest.
func (b *Browser) For(tb testing.TB) *Browser {
	same := *b
	same.tb = tb
	return &same
}

// With is the same visitor, sending one more header.
func (b *Browser) With(header, value string) *Browser {
	same := *b
	same.Header = b.Header.Clone()
	same.Header.Set(header, value)
	return &same
}

// HTMX is the same visitor, asking for fragments as htmx does.
func (b *Browser) HTMX() *Browser {
	return b.With("HX-Request", "true").With("HX-Request-Type", "partial")
}

// Get opens an address.
func (b *Browser) Get(address string) *Page {
	b.tb.Helper()
	return b.follow(b.Do(b.Request(http.MethodGet, address, nil)))
}

// Post sends a form, whose fields are given as name, value, name, value.
func (b *Browser) Post(address string, fields ...string) *Page {
	b.tb.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return b.PostForm(address, form)
}

// PostForm is Post for fields that are collected already.
func (b *Browser) PostForm(address string, form url.Values) *Page {
	b.tb.Helper()
	return b.follow(b.Do(b.Request(http.MethodPost, address, strings.NewReader(form.Encode()))))
}

// Request prepares a request with this visitor's headers and cookies, for Do.
func (b *Browser) Request(method, address string, body io.Reader) *http.Request {
	address, _, _ = strings.Cut(address, "#")
	request := httptest.NewRequestWithContext(b.tb.Context(), method, address, body)
	request.RemoteAddr = "127.0.0.1:1234" // as from a proxy, whose X-Forwarded-Proto is believed
	if body != nil {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	maps.Copy(request.Header, b.Header)
	if host := b.Header.Get("Host"); host != "" {
		request.Host = host
	}
	for name, value := range b.Cookies {
		request.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	return request
}

// Do makes one request, and follows no redirect.
func (b *Browser) Do(request *http.Request) *Page {
	b.tb.Helper()
	answer := httptest.NewRecorder()
	b.site.ServeHTTP(answer, request)
	for _, line := range answer.Header().Values("Set-Cookie") {
		cookie, err := http.ParseSetCookie(line)
		switch {
		case err != nil:
			b.tb.Fatalf("cookie %q: %v", line, err)
		case cookie.MaxAge < 0:
			delete(b.Cookies, cookie.Name)
		default:
			b.Cookies[cookie.Name] = cookie.Value
		}
	}
	return b.page(request.URL.Path, answer.Code, answer.Header(), answer.Body.Bytes())
}

func (b *Browser) follow(page *Page) *Page {
	b.tb.Helper()
	if to := page.Header.Get("Location"); to != "" {
		return b.Get(to)
	}
	return page
}

// Await opens an address again and again, until it has an element that matches the selector.
func (b *Browser) Await(address, selector string) *Page {
	b.tb.Helper()
	var page *Page
	Eventually(b.tb, selector+" at "+address, func() bool {
		page = b.Get(address)
		return page.Has(selector)
	})
	return page
}

// Twin is a browser with a copy of this one's cookies, which may be used at the same time.
func (b *Browser) Twin() *Browser {
	twin := *b
	twin.Cookies = maps.Clone(b.Cookies)
	return &twin
}

// Sync sends documents as a device does that has played them offline.
func (b *Browser) Sync(documents ...saved.Document) *Page {
	b.tb.Helper()
	body, err := json.Marshal(map[string]any{"documents": documents})
	if err != nil {
		b.tb.Fatal(err)
	}
	return b.Do(b.With("Content-Type", "application/json").Request(http.MethodPost, devices.SyncPath, bytes.NewReader(body))).OK()
}
