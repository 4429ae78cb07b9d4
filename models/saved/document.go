// Package saved keeps whatever one player owns as a log of moves, from which
// any state is played back. One mechanism so gives every room resume and sync.
package saved

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"strings"

	"parlour/models/refusal"
)

const (
	// MaxBytes is the most that a document's moves may take as JSON.
	MaxBytes = 512 << 10
	// Quota is the most that one player's documents may take together: about nine years of ten games and a hundred rolls a day.
	Quota = 200 << 20
	// DocumentBytes is what a document counts besides its moves, so that the quota also bounds their number.
	DocumentBytes = 4 << 10
	// MaxTries bounds how often a save that has lost a race is tried again.
	MaxTries = 20

	moveOverhead = len(`{"id":"0123456789abcdef","at":1234567890123,"data":},`)
)

// The refusals that every kind of document shares.
var (
	ErrStale      = refusal.New("saved.stale")
	ErrFull       = refusal.New("saved.full")
	ErrQuota      = refusal.New("saved.quota", "megabytes", Quota>>20)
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
	Bytes     int    `json:"-"`              // the Size of all its moves
	Moves     []Move `json:"moves,omitzero"` // all of them, or only the latest
}

// Store keeps documents: the database on the server, the device's own storage offline.
type Store interface {
	// Document returns refusal.ErrNotFound if there is none with this id.
	Document(ctx context.Context, id string) (*Document, error)
	// Head is Document without the moves.
	Head(ctx context.Context, id string) (*Document, error)
	// Heads lists a player's documents of one kind without their moves, the last played first.
	Heads(ctx context.Context, owner, kind string, limit int) ([]*Document, error)
	// DocumentsWith lists the ids of a player's documents that have a move.
	DocumentsWith(ctx context.Context, owner, move string) ([]string, error)
	// SaveDocument adds the moves since the expected version, or returns ErrStale if another is stored. Expecting 0 creates.
	SaveDocument(ctx context.Context, doc *Document, expected int) error

	// A journal is all of a player's documents of one kind. Its version grows with every change to any of them.
	JournalVersion(ctx context.Context, owner, kind string) (int, error)
	// Events hands over a journal's moves in the order of their times.
	Events(ctx context.Context, owner, kind string, each func(Move)) error
	// SaveEvent is SaveDocument, and is also stale if the journal's version is another.
	SaveEvent(ctx context.Context, doc *Document, expected, journal int) error
}

// Since returns the moves that an earlier version lacks.
func (d *Document) Since(version int) []Move {
	return d.Moves[max(0, len(d.Moves)-(d.Version-version)):]
}

// Retry repeats a save that has lost a race, so that it looks again at what the winner left. It gives up with ErrStale.
func Retry(ctx context.Context, save func() (lost bool)) error {
	for range MaxTries {
		if !save() {
			return nil
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return ErrStale
}

// Size is what moves take as JSON.
func Size(moves []Move) int {
	size := 0
	for _, move := range moves {
		size += moveOverhead + len(move.Data)
	}
	return size
}

// DerivedID makes the same id from the same parts, so that work done twice is stored once.
func DerivedID(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "/")))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
}
