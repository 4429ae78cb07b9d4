// Package updown serves Up and Down's live tables.
package updown

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/typed"
	"parlour/models/updown"
)

// Store is what this room needs of the database.
type Store interface {
	ChatterStore
	CreateTable(ctx context.Context, table *updown.Table) error
	Table(ctx context.Context, id string) (*updown.Table, error)
	ChangeTable(ctx context.Context, id string, steps ...func(*updown.Table) error) (*updown.Table, error)
	PublicTables(ctx context.Context, limit int) ([]updown.Listing, error)
	TablesOf(ctx context.Context, player string) ([]string, error)
	TableDeadlines(ctx context.Context) (map[string]time.Time, error)
	FinishedGame(ctx context.Context, id string) (*updown.Game, error)
	Look(ctx context.Context, player string) (string, error)
	RecordOf(ctx context.Context, player string) (updown.Record, error)
	Diamonds(ctx context.Context, player string) (int, error)
	GiftsWaiting(ctx context.Context, player string) (int, error)
}

// Handlers is the room.
type Handlers struct {
	store     Store
	streams   *web.Streams
	now       func() time.Time
	deadlines deadlines
}

// New makes the room. Its tables stand still until StartClock is called.
func New(store Store, streams *web.Streams, now func() time.Time) *Handlers {
	return &Handlers{store: store, streams: streams, now: now, deadlines: deadlines{tables: map[string]*deadline{}}}
}

// Register adds the room's routes.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET("/updown", h.menu)
	e.GET("/updown/events", h.menuEvents)
	e.POST("/updown/quick", h.quickPlay)
	e.GET("/updown/lobbies", h.menu)
	e.POST("/updown/lobbies", h.create)
	e.GET("/updown/lobbies/:id", h.show)
	e.GET("/updown/lobbies/:id/events", h.tableEvents)
	for action, handler := range map[string]echo.HandlerFunc{
		"join": h.join, "leave": h.leave, "start": h.start, "entropy": h.addEntropy, "play": h.play,
		"emote": h.emote, "opt-in": h.optIn, "opt-out": h.optOut, "introduce": h.introduce,
	} {
		e.POST("/updown/lobbies/:id/"+action, handler)
		e.GET("/updown/lobbies/:id/"+action, backToTable)
	}
	e.GET("/updown/games/:id", h.replay)
	e.GET("/updown/verify", verify)
}

// idOf is the id in the address, without the control characters on which PostgreSQL would fail.
func idOf(c echo.Context) string { return typed.Tidy(c.Param("id")) }
