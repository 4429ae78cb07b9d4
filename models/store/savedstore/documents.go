// Package savedstore keeps saved games and their leaderboards.
package savedstore

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/store"
)

const lastPlayedFirst = "updated_ms DESC, id"

// Store is a saved.Store on the server.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

// documentRow has the fields of saved.Document, so that each converts to the other.
type documentRow struct {
	ID        string
	Owner     string
	Kind      string
	Format    int
	Version   int
	Ranked    bool
	UpdatedMs int64
	Bytes     int
	Moves     []saved.Move `gorm:"-"`
}

func (documentRow) TableName() string { return "documents" }

// Head returns a document without its moves, whoever owns it.
func (s *Store) Head(ctx context.Context, id string) (*saved.Document, error) {
	const query = "SELECT owner, kind, format, version, ranked, updated_ms, bytes FROM documents WHERE id = ?"
	doc := &saved.Document{ID: id}
	into := []any{&doc.Owner, &doc.Kind, &doc.Format, &doc.Version, &doc.Ranked, &doc.UpdatedMs, &doc.Bytes}
	if n, err := store.Query(s.db.Read(ctx), query, []any{id}, into, nil); n == 0 || err != nil {
		return nil, cmp.Or(err, refusal.ErrNotFound)
	}
	return doc, nil
}

// Document returns a whole document, whoever owns it.
func (s *Store) Document(ctx context.Context, id string) (*saved.Document, error) {
	doc, err := s.Head(ctx, id)
	if err != nil {
		return nil, err
	}
	if doc.Moves, err = movesOf(s.db.Read(ctx), id, doc.Version); err == nil && len(doc.Moves) != doc.Version-1 {
		return nil, refusal.ErrNotFound // it was deleted meanwhile
	}
	return doc, err
}

func movesOf(db *gorm.DB, id string, version any) ([]saved.Move, error) {
	const query = "SELECT id, at_ms, data FROM document_moves WHERE document_id = ? AND number < ? ORDER BY number"
	moves := []saved.Move{}
	var move saved.Move
	_, err := store.Query(db, query, []any{id, version}, []any{&move.ID, &move.At, (*[]byte)(&move.Data)}, func() { moves = append(moves, move) })
	return moves, err
}

// Heads lists a player's documents of one kind, without their moves, the last played first.
func (s *Store) Heads(ctx context.Context, owner, kind string, limit int) ([]*saved.Document, error) {
	return heads(s.db.Read(ctx).Where("owner = ? AND kind = ?", owner, kind).Limit(limit))
}

// AllHeads is Heads for every kind.
func (s *Store) AllHeads(ctx context.Context, owner string) ([]*saved.Document, error) {
	return heads(s.db.Read(ctx).Where("owner = ?", owner))
}

func heads(query *gorm.DB) ([]*saved.Document, error) {
	var rows []*documentRow
	err := query.Order(lastPlayedFirst).Find(&rows).Error
	docs := make([]*saved.Document, len(rows))
	for i, row := range rows {
		docs[i] = (*saved.Document)(row)
	}
	return docs, err
}

// Counts says how many documents a player has of each kind.
func (s *Store) Counts(ctx context.Context, owner string) (map[string]int, error) {
	counts, kind, count := map[string]int{}, "", 0
	_, err := store.Query(s.db.Read(ctx), "SELECT kind, count(*) FROM documents WHERE owner = ? GROUP BY kind", []any{owner}, []any{&kind, &count},
		func() { counts[kind] = count })
	return counts, err
}

// DocumentsWith lists those of a player's documents that have a move.
func (s *Store) DocumentsWith(ctx context.Context, owner, move string) (ids []string, err error) {
	const query = "SELECT document_id FROM document_moves AS move CROSS JOIN documents WHERE documents.id = document_id AND move.id = ? AND owner = ?"
	return ids, s.db.Read(ctx).Raw(query, move, owner).Scan(&ids).Error
}

// JournalVersion grows with every change to a player's documents of one kind.
func (s *Store) JournalVersion(ctx context.Context, owner, kind string) (version int, err error) {
	_, err = store.Query(s.db.Read(ctx), "SELECT version FROM document_totals WHERE owner = ? AND kind = ?", []any{owner, kind}, []any{&version}, nil)
	return version, err
}

// Events hands over the moves of all those documents, in the order of their times.
func (s *Store) Events(ctx context.Context, owner, kind string, each func(saved.Move)) error {
	const query = `SELECT move.id, at_ms, data FROM documents JOIN document_moves AS move ON document_id = documents.id
		WHERE owner = ? AND kind = ? ORDER BY at_ms, updated_ms, documents.id DESC, number`
	var move saved.Move
	_, err := store.Query(s.db.Read(ctx), query, []any{owner, kind}, []any{&move.ID, &move.At, (*[]byte)(&move.Data)}, func() { each(move) })
	return err
}
