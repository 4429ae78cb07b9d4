package savedstore

import (
	"cmp"
	"context"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"parlour/models/saved"
	"parlour/models/store"
)

// SaveDocument adds the moves since the expected version, or returns saved.ErrStale if another is stored. Expecting 0 creates.
func (s *Store) SaveDocument(ctx context.Context, doc *saved.Document, expected int) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		_, err := save(tx, doc, expected)
		return err
	})
}

// SaveEvent is SaveDocument, and is also stale if the journal's version is another.
func (s *Store) SaveEvent(ctx context.Context, doc *saved.Document, expected, journal int) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		version, err := save(tx, doc, expected)
		if err == nil && version != journal+1 {
			return saved.ErrStale
		}
		return err
	})
}

// save returns the version of the owner's documents of this kind.
func save(tx *gorm.DB, doc *saved.Document, expected int) (version int, err error) {
	news := doc.Since(expected)
	size := saved.Size(news)
	counted := size
	if expected == 0 {
		counted += saved.DocumentBytes
	}
	// First, since this row is the lock that puts a player's changes of one kind in order.
	if version, err = addToTotal(tx, doc.Owner, doc.Kind, counted); err != nil {
		return 0, err
	}
	if err := saveHead(tx, doc, expected, size); err != nil {
		return 0, err
	}
	if used, err := usedBy(tx, doc.Owner); err != nil || used > saved.Quota {
		return 0, cmp.Or[error](err, saved.ErrQuota)
	}
	for i, move := range news {
		const insert = "INSERT INTO document_moves (document_id, number, id, at_ms, data) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
		if err := store.OrElse(tx.Exec(insert, doc.ID, doc.Version-len(news)+i, move.ID, move.At, string(move.Data)), saved.ErrStale); err != nil {
			return 0, err
		}
	}
	return version, nil
}

func saveHead(tx *gorm.DB, doc *saved.Document, expected, size int) error {
	if expected == 0 {
		row := documentRow(*doc)
		row.Bytes = size
		return store.OrElse(tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&row), saved.ErrStale)
	}
	const update = "UPDATE documents SET format = ?, version = ?, ranked = ranked AND ?, updated_ms = ?, bytes = bytes + ? WHERE id = ? AND owner = ? AND version = ?"
	return store.OrElse(tx.Exec(update, doc.Format, doc.Version, doc.Ranked, doc.UpdatedMs, size, doc.ID, doc.Owner, expected), saved.ErrStale)
}

func addToTotal(tx *gorm.DB, owner, kind string, size int) (version int, err error) {
	const add = `INSERT INTO document_totals AS total (owner, kind, version, bytes) VALUES (?, ?, 1, ?)
		ON CONFLICT (owner, kind) DO UPDATE SET version = total.version + 1, bytes = total.bytes + excluded.bytes RETURNING version`
	_, err = store.Query(tx, add, []any{owner, kind, size}, []any{&version}, nil)
	return version, err
}

// Used is how much of their quota a player has taken.
func (s *Store) Used(ctx context.Context, owner string) (int, error) {
	return usedBy(s.db.Read(ctx), owner)
}

func usedBy(db *gorm.DB, owner string) (size int, err error) {
	_, err = store.Query(db, "SELECT CAST(coalesce(sum(bytes), 0) AS BIGINT) FROM document_totals WHERE owner = ?", []any{owner}, []any{&size}, nil)
	return size, err
}

// DeleteDocuments deletes a player's document of a kind or, without an id, all of that kind. Their leaderboard entries stay.
func (s *Store) DeleteDocuments(ctx context.Context, owner, kind, id string) error {
	return s.db.Write(ctx, func(tx *gorm.DB) error {
		if _, err := addToTotal(tx, owner, kind, 0); err != nil { // for its lock
			return err
		}
		freed, size := 0, 0
		const remove = "DELETE FROM documents WHERE owner = ? AND kind = ? AND ? IN (id, '') RETURNING bytes"
		if _, err := store.Query(tx, remove, []any{owner, kind, id}, []any{&size}, func() { freed += size + saved.DocumentBytes }); err != nil {
			return err
		}
		_, err := addToTotal(tx, owner, kind, -freed)
		return err
	})
}

// PlayerData comes along whole, even past the quota: signing in loses nothing.
var PlayerData = []store.PlayerData{
	{Table: "document_totals", Column: "owner", Export: "kind, bytes", Merge: store.MergeBy(
		`INSERT INTO document_totals AS total (owner, kind, version, bytes) SELECT @player, kind, 1, bytes FROM document_totals WHERE owner = @guest
			ON CONFLICT (owner, kind) DO UPDATE SET version = total.version + 1, bytes = total.bytes + excluded.bytes`,
		"UPDATE document_totals SET version = version + 1, bytes = 0 WHERE owner = @guest",
	)},
	{
		Table: "documents", Column: "owner", Export: "id, kind, format, version, ranked, updated_ms",
		Expand: func(db *gorm.DB, row map[string]any) (err error) {
			row["moves"], err = movesOf(db, fmt.Sprint(row["id"]), row["version"])
			return err
		},
		Merge: store.MergeBy("UPDATE documents SET owner = @player WHERE owner = @guest"),
	},
	{
		Table: "scores", Column: "player_id", Export: "game, document_id, name, total, scored_ms",
		Merge: store.MergeBy("UPDATE scores SET player_id = @player WHERE player_id = @guest"),
	},
}
