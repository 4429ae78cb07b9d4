package store

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/segmentio/encoding/json"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/refusal"
	"parlour/models/saved"
)

const (
	lastPlayedFirst = "updated_ms DESC, id"
	movePatience    = 3 * time.Millisecond

	selectDocument = "SELECT owner, kind, format, version, ranked, updated_ms, moves FROM documents WHERE id = $1"
	updateDocument = `UPDATE documents SET format = $4, version = $5, ranked = $6, updated_ms = $7, moves = $8
		WHERE id = $1 AND owner = $2 AND version = $3`
)

// documentRow has the fields of saved.Document, so that each converts to the other.
type documentRow struct {
	ID        string
	Owner     string
	Kind      string
	Format    int
	Version   int
	Ranked    bool
	UpdatedMs int64
	Moves     []saved.Move `gorm:"serializer:json"`
}

func (documentRow) TableName() string { return "documents" }

// Document returns a saved document, whoever owns it.
func (s *Store) Document(ctx context.Context, id string) (*saved.Document, error) {
	doc := &saved.Document{ID: id}
	var moves []byte
	into := []any{&doc.Owner, &doc.Kind, &doc.Format, &doc.Version, &doc.Ranked, &doc.UpdatedMs, &moves}
	if n, err := queryDirect(s.read(ctx), selectDocument, []any{id}, into, nil); n == 0 || err != nil {
		return nil, cmp.Or(err, refusal.ErrNotFound)
	}
	if _, err := json.Parse(moves, &doc.Moves, json.ZeroCopy); err != nil {
		return nil, fmt.Errorf("document %s: %w", id, err)
	}
	return doc, nil
}

// Documents lists a player's documents of one kind, the last played first.
func (s *Store) Documents(ctx context.Context, owner, kind string, limit int) ([]*saved.Document, error) {
	return documents(s.read(ctx).Where("owner = ? AND kind = ?", owner, kind).Limit(limit))
}

// DocumentHeads lists all of a player's documents without their moves, the last played first.
func (s *Store) DocumentHeads(ctx context.Context, owner string) ([]*saved.Document, error) {
	return documents(s.read(ctx).Omit("moves").Where("owner = ?", owner))
}

func documents(query *gorm.DB) ([]*saved.Document, error) {
	var rows []*documentRow
	err := query.Order(lastPlayedFirst).Find(&rows).Error
	docs := make([]*saved.Document, len(rows))
	for i, row := range rows {
		docs[i] = (*saved.Document)(row)
	}
	return docs, err
}

// SaveDocument returns saved.ErrStale unless the stored version is the expected one. Expecting 0 creates.
func (s *Store) SaveDocument(ctx context.Context, doc *saved.Document, expected int) error {
	if expected != 0 {
		return s.updateDocument(ctx, doc, expected)
	}
	row := documentRow(*doc)
	return s.write(ctx, func(tx *gorm.DB) error {
		if err := staleIfUnchanged(tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row)); err != nil {
			return err
		}
		const others = "owner = ? AND kind = ? AND id <> ?"
		kept := tx.Model(&documentRow{}).Select("id").Where(others, row.Owner, row.Kind, row.ID).
			Order(lastPlayedFirst).Limit(saved.MaxDocuments - 1)
		return tx.Where(others, row.Owner, row.Kind, row.ID).Where("id NOT IN (?)", kept).Delete(&documentRow{}).Error
	})
}

func (s *Store) updateDocument(ctx context.Context, doc *saved.Document, expected int) error {
	moves, err := json.Append(nil, doc.Moves, json.TrustRawMessage) // here, so that the one writer need not
	if err != nil {
		return err
	}
	return s.writeWithin(ctx, movePatience, func(tx *gorm.DB) error {
		result, err := execDirect(tx, updateDocument, doc.ID, doc.Owner, expected, doc.Format, doc.Version, doc.Ranked, doc.UpdatedMs, string(moves))
		if err != nil {
			return err
		}
		if changed, err := result.RowsAffected(); changed == 0 {
			return cmp.Or[error](err, saved.ErrStale)
		}
		return nil
	})
}

func staleIfUnchanged(result *gorm.DB) error {
	if result.Error == nil && result.RowsAffected == 0 {
		return saved.ErrStale
	}
	return result.Error
}
