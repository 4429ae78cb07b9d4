// Package solo is what the handlers of every saved game do alike: load by id,
// check the owner, apply one move, save with a version. It knows neither the
// database nor the session store, so it also runs in a browser.
package solo

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/searches"
	"parlour/handlers/web"
	"parlour/models/dice"
	"parlour/models/ids"
	"parlour/models/leaderboard"
	"parlour/models/refusal"
	"parlour/models/saved"
)

// Deps is what a solo room gets from the server, or from the offline pack.
type Deps struct {
	Store   saved.Store
	Streams *web.Streams // nil in the pack
	Now     func() time.Time
	Offline bool
	// Picture reads a static file from a "pictures" folder, for a page that must not show its name.
	Picture func(name string) ([]byte, error)
	// Searches bounds long thinking. rooms.Register makes the pool if it is given none.
	Searches *searches.Pool

	Dice   dice.Roller       // on the server, every roll adds to Faces
	Faces  dice.AllTime      // nil in the pack
	Scores leaderboard.Store // nil in the pack
}

// Loaded is a document and the state that its moves lead to.
type Loaded[S any] struct {
	ID        string
	Version   int
	UpdatedMs int64
	State     S
	Document  *saved.Document
}

// Games loads and saves the documents of one game.
type Games[S, M any] struct {
	deps Deps
	game saved.Game[S, M]
}

// New joins a game's rules to the place where its documents are kept.
func New[S, M any](deps Deps, game saved.Game[S, M]) *Games[S, M] {
	return &Games[S, M]{deps: deps, game: game}
}

// Topic is where a document's changes are published.
func Topic(id string) string { return "saved/" + id }

// Own loads the document named by the route's :id. A stranger's is not found.
func (g *Games[S, M]) Own(c echo.Context) (Loaded[S], error) {
	game, err := g.owned(c.Request().Context(), c.Param("id"), web.Player(c))
	return announce(c, game), err
}

// Any loads a document whoever owns it, for those who only watch.
func (g *Games[S, M]) Any(ctx context.Context, id string) (Loaded[S], error) {
	if !ids.Valid(id) {
		return Loaded[S]{}, refusal.ErrNotFound
	}
	doc, err := g.deps.Store.Document(ctx, id)
	if err != nil {
		return Loaded[S]{}, err
	}
	if doc.Kind != g.game.Kind {
		return Loaded[S]{}, refusal.ErrNotFound
	}
	state, err := g.game.State(doc)
	return loaded(doc, state), err
}

// List loads the player's documents, the last played first.
func (g *Games[S, M]) List(c echo.Context, limit int) ([]Loaded[S], error) {
	docs, err := g.deps.Store.Documents(c.Request().Context(), web.Player(c), g.game.Kind, limit)
	if err != nil {
		return nil, err
	}
	list := make([]Loaded[S], len(docs))
	for i, doc := range docs {
		state, err := g.game.State(doc)
		if err != nil {
			return nil, err
		}
		list[i] = loaded(doc, state)
	}
	return list, nil
}

func (g *Games[S, M]) owned(ctx context.Context, id, player string) (Loaded[S], error) {
	game, err := g.Any(ctx, id)
	if err == nil && game.Document.Owner != player {
		return Loaded[S]{}, refusal.ErrNotFound
	}
	return game, err
}

func loaded[S any](doc *saved.Document, state S) Loaded[S] {
	return Loaded[S]{ID: doc.ID, Version: doc.Version, UpdatedMs: doc.UpdatedMs, State: state, Document: doc}
}
