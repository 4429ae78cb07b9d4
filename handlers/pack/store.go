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
	doc.Owner = owner
	return doc, nil
}

func (s store) Documents(_ context.Context, _, kind string, limit int) ([]*saved.Document, error) {
	var docs []*saved.Document
	if err := s.read("list", kind, &docs); err != nil {
		return nil, err
	}
	for _, doc := range docs {
		doc.Owner = owner
	}
	slices.SortStableFunc(docs, func(a, b *saved.Document) int { return cmp.Compare(b.UpdatedMs, a.UpdatedMs) })
	return docs[:min(limit, len(docs))], nil
}

func (s store) SaveDocument(_ context.Context, doc *saved.Document, expected int) error {
	text, err := json.Marshal(doc)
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
