package pack

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"parlour/models/refusal"
	"parlour/models/saved"
)

// Device calls a method of the bridge in static/js/worker/documents.js, and waits for its result.
type Device func(method string, args ...any) (string, error)

func (d Device) picture(name string) ([]byte, error) {
	text, err := d("picture", name)
	if err == nil && text == "" {
		err = refusal.ErrNotFound
	}
	return []byte(text), err
}

// store is a saved.Store on the device.
type store struct{ device Device }

func (s store) Document(_ context.Context, id string) (*saved.Document, error) {
	var doc *saved.Document
	if err := s.read("read", id, &doc); err != nil {
		return nil, err
	}
	if doc == nil {
		return nil, refusal.ErrNotFound
	}
	doc.Owner, doc.Bytes = owner, saved.Size(doc.Moves)
	return doc, nil
}

// Head has the moves too, since a device keeps each document whole.
func (s store) Head(ctx context.Context, id string) (*saved.Document, error) {
	return s.Document(ctx, id)
}

func (s store) Heads(_ context.Context, _, kind string, limit int) ([]*saved.Document, error) {
	docs, err := s.all(kind)
	docs = docs[:min(limit, len(docs))]
	for _, doc := range docs {
		doc.Owner, doc.Bytes, doc.Moves = owner, saved.Size(doc.Moves), nil
	}
	return docs, err
}

// all lists the documents of a kind, the last played first.
func (s store) all(kind string) (docs []*saved.Document, err error) {
	err = s.read("list", kind, &docs)
	slices.SortStableFunc(docs, func(a, b *saved.Document) int { return cmp.Compare(b.UpdatedMs, a.UpdatedMs) })
	return docs, err
}

func (s store) DocumentsWith(_ context.Context, _, move string) (ids []string, err error) {
	return ids, s.read("holding", move, &ids)
}

// JournalVersion and SaveEvent need not count: a device answers one request at a time, and caches nothing.
func (store) JournalVersion(context.Context, string, string) (int, error) { return 1, nil }

func (s store) SaveEvent(ctx context.Context, doc *saved.Document, expected, _ int) error {
	return s.SaveDocument(ctx, doc, expected)
}

func (s store) Events(_ context.Context, _, kind string, each func(saved.Move)) error {
	docs, err := s.all(kind)
	var events []saved.Move
	for _, doc := range slices.Backward(docs) {
		events = append(events, doc.Moves...)
	}
	slices.SortStableFunc(events, func(a, b saved.Move) int { return cmp.Compare(a.At, b.At) })
	for _, event := range events {
		each(event)
	}
	return err
}

// SaveDocument sends only the new moves, which the worker adds to those that it has.
func (s store) SaveDocument(_ context.Context, doc *saved.Document, expected int) error {
	news := *doc
	news.Moves = doc.Since(expected)
	text, err := json.Marshal(news)
	if err != nil {
		return err
	}
	outcome, err := s.device("write", string(text), strconv.Itoa(expected))
	if outcome == "stale" {
		return saved.ErrStale
	}
	return err
}

func (s store) read(method, key string, into any) error {
	text, err := s.device(method, key)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), into)
}
