package solo

import (
	"errors"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/saved"
)

var errLostRace = errors.New("another move was saved first")

// Create starts a document with its first moves, making a guest if need be.
// A repeated request gets the document that it made before.
func (g *Games[S, M]) Create(c echo.Context, first ...M) (Loaded[S], error) {
	player, _, err := web.EnsurePlayer(c)
	if err != nil {
		return Loaded[S]{}, err
	}
	game, err := g.create(c, MoveID(c), player, first)
	return announce(c, game), err
}

func (g *Games[S, M]) create(c echo.Context, id, player string, first []M) (Loaded[S], error) {
	ctx, now := c.Request().Context(), g.deps.Now()
	doc, state := g.game.New(id, player, now), g.game.Start()
	doc.Ranked = doc.Ranked && !g.deps.Offline
	for i, move := range first {
		var err error
		if state, err = g.game.Play(doc, state, saved.DerivedID(id, strconv.Itoa(i)), move, now); err != nil {
			return Loaded[S]{}, err
		}
	}
	if err := g.deps.Store.SaveDocument(ctx, doc, 0); !errors.Is(err, saved.ErrStale) {
		return loaded(doc, state), err
	}
	earlier, err := g.owned(ctx, id, player)
	if errors.Is(err, refusal.ErrNotFound) {
		// A guest's first answer was lost, and with it the cookie of the document's owner.
		return g.create(c, saved.DerivedID(id, player), player, first)
	}
	return earlier, err
}

// Play makes the move that read finds in the form, on the document named by
// the route's :id. With a refusal it also returns the present state.
func (g *Games[S, M]) Play(c echo.Context, read func(S) (M, error)) (Loaded[S], error) {
	ctx, id := c.Request().Context(), MoveID(c)
	version := strings.TrimSpace(c.FormValue("version"))
	for {
		game, err := g.owned(ctx, c.Param("id"), web.Player(c))
		if err != nil || game.Document.Has(id) {
			return announce(c, game), err
		}
		if version != "" && version != strconv.Itoa(game.Version) {
			return announce(c, game), saved.ErrStale
		}
		// Whoever loses the race to save looks again at what the winner left.
		if game, err = g.play(c, game, id, read); !errors.Is(err, errLostRace) {
			return announce(c, game), err
		}
	}
}

func (g *Games[S, M]) play(c echo.Context, game Loaded[S], id string, read func(S) (M, error)) (Loaded[S], error) {
	move, err := read(game.State)
	if err != nil {
		return game, err
	}
	doc, wasOver := *game.Document, len(g.results(game.State)) > 0
	state, err := g.game.Play(&doc, game.State, id, move, g.deps.Now())
	if err != nil {
		return game, err
	}
	if g.deps.Offline && doc.Ranked {
		if err := consent(c); err != nil {
			return game, err
		}
		doc.Ranked = false
	}
	if results := g.results(state); doc.Ranked && !wasOver && len(results) > 0 {
		err = g.deps.Scores.SaveFinished(c.Request().Context(), &doc, game.Version, results)
	} else {
		err = g.deps.Store.SaveDocument(c.Request().Context(), &doc, game.Version)
	}
	if errors.Is(err, saved.ErrStale) {
		return game, errLostRace
	}
	if err != nil {
		return game, err
	}
	if g.deps.Streams != nil {
		g.deps.Streams.Publish(Topic(doc.ID))
	}
	return loaded(&doc, state), nil
}
