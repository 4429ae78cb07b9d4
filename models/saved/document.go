// Package saved keeps whatever one player owns as a log of moves, from which
// any state is played back. One mechanism so gives every room resume and sync.
package saved

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"slices"
	"strings"

	"parlour/models/refusal"
)

const (
	// MaxBytes is the most that a document's moves may take as JSON.
	MaxBytes = 512 << 10
	// MaxDocuments is how many of one kind a player keeps. One more displaces the longest unplayed.
	MaxDocuments = 500

	moveOverhead = len(`{"id":"0123456789abcdef","at":1234567890123,"data":},`)
)

// The refusals that every kind of document shares.
var (
	ErrStale      = refusal.New("saved.stale")
	ErrFull       = refusal.New("saved.full")
	ErrUnreadable = refusal.New("saved.unreadable")
	ErrTooNew     = refusal.New("saved.too_new")
)

// Move is one step of a document. Its id tells a repeated move from a new one.
type Move struct {
	ID   string          `json:"id"`
	At   int64           `json:"at"` // milliseconds since 1970
	Data json.RawMessage `json:"data"`
}

// Document is one saved game.
type Document struct {
	ID        string `json:"id"`
	Owner     string `json:"-"`
	Kind      string `json:"kind"`
	Format    int    `json:"format"`
	Version   int    `json:"version"` // one more than it has moves
	Ranked    bool   `json:"ranked"`
	UpdatedMs int64  `json:"updated"`
	Moves     []Move `json:"moves,omitzero"`
}

// Store keeps documents: the database on the server, the device's own storage offline.
type Store interface {
	// Document returns refusal.ErrNotFound if there is none with this id.
	Document(ctx context.Context, id string) (*Document, error)
	// Documents lists a player's documents of one kind, the last played first.
	Documents(ctx context.Context, owner, kind string, limit int) ([]*Document, error)
	// SaveDocument returns ErrStale unless the stored version is the expected one. Expecting 0 creates.
	SaveDocument(ctx context.Context, doc *Document, expected int) error
}

// Has reports whether the move with this id has been played.
func (d *Document) Has(moveID string) bool {
	return slices.ContainsFunc(d.Moves, func(move Move) bool { return move.ID == moveID })
}

func (d *Document) size() int {
	size := 0
	for _, move := range d.Moves {
		size += moveOverhead + len(move.Data)
	}
	return size
}

// DerivedID makes the same id from the same parts, so that work done twice is stored once.
func DerivedID(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "/")))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
}
