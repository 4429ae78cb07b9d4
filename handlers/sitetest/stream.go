package sitetest

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"
)

const eventStream = "text/event-stream"

// Stream is an open event stream.
type Stream struct {
	Header    http.Header
	Heartbeat string // the data of the last heartbeat
	Received  string // every line read so far
	Close     func() // leaves, and waits until the site has noticed; the end of the test does so too

	browser  *Browser
	address  string
	response *http.Response
	lines    *bufio.Reader
}

// Stream connects to Server-Sent Events, through a real connection.
func (b *Browser) Stream(address string) *Stream {
	b.tb.Helper()
	server := httptest.NewServer(b.site)
	b.tb.Cleanup(server.Close)
	request := b.With("Accept", eventStream).Request(http.MethodGet, server.URL+address, nil)
	request.RequestURI, request.Body = "", nil
	response, err := server.Client().Do(request) //nolint:bodyclose // by Close
	if err != nil {
		b.tb.Fatal(err)
	}
	stream := &Stream{Header: response.Header, browser: b, address: address, response: response, lines: bufio.NewReader(response.Body)}
	stream.Close = func() {
		_ = response.Body.Close()
		server.Close()
	}
	b.tb.Cleanup(stream.Close)
	if kind := response.Header.Get("Content-Type"); kind != eventStream {
		b.tb.Fatalf("%s answered %d with %s", address, response.StatusCode, kind)
	}
	return stream
}

// Next returns the next event that is not a heartbeat.
func (s *Stream) Next() *Page {
	s.browser.tb.Helper()
	return s.Await("*")
}

// Await skips to the first event with an element that matches the selector.
func (s *Stream) Await(selector string) *Page {
	s.browser.tb.Helper()
	defer time.AfterFunc(patience, s.Close).Stop()
	for event := s.read(); event != nil; event = s.read() {
		if event.Has(selector) {
			return event
		}
	}
	s.browser.tb.Fatalf("%s sent no %s", s.address, selector)
	return nil
}

// AwaitEnd expects the site to end the stream.
func (s *Stream) AwaitEnd() {
	s.browser.tb.Helper()
	limit := time.AfterFunc(patience, s.Close)
	for open := true; open; {
		open = s.read() != nil
	}
	if !limit.Stop() {
		s.browser.tb.Fatalf("%s stayed open", s.address)
	}
}

// read returns nil at the end of the stream.
func (s *Stream) read() *Page {
	s.browser.tb.Helper()
	var name string
	var data []string
	for {
		line, err := s.lines.ReadString('\n')
		if err != nil {
			return nil
		}
		s.Received += line
		switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); {
		case field == "event":
			name = value
		case field == "data":
			data = append(data, value)
		case field == "" && name == "pulse":
			s.Heartbeat, name, data = strings.Join(data, "\n"), "", nil
		case field == "" && data != nil:
			return s.browser.page(s.address, s.response.StatusCode, s.Header, []byte(strings.Join(data, "\n")))
		}
	}
}
