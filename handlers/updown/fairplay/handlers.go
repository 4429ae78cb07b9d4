// Package fairplay judges picks, and serves the challenge, reports, and the admins' review.
package fairplay

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/tables"
	"parlour/models/store/accountstore"
	"parlour/models/store/fairplaystore"
	"parlour/models/table"
	"parlour/models/typed"
	"parlour/models/updown"
	view "parlour/views/updown/fairplay"
)

// Handlers is fair play as players and admins meet it.
type Handlers struct {
	Store    *fairplaystore.Store
	Accounts *accountstore.Store
	Tables   *tables.Tables[*updown.Table]
	Now      func() time.Time

	swept, sweptAll time.Time
}

// Register adds the routes.
func (h *Handlers) Register(e *echo.Echo) {
	h.swept, h.sweptAll = h.Now(), h.Now()
	e.GET(view.ChallengeAddress, func(c echo.Context) error { return h.ask(c, nil) })
	e.POST(view.ChallengeAddress, h.answerChallenge)
	e.GET(view.ReportAddress, h.showReport)
	e.POST(view.ReportAddress, h.report)
}

// bench takes a player from their table as soon as that costs them no game.
func (h *Handlers) bench(ctx context.Context, player string) error {
	return h.Tables.ChangeAll(ctx, player, func(t *updown.Table, at table.Moment) { t.Bench(player, at) })
}

func (h *Handlers) unbench(ctx context.Context, player string) error {
	return h.Tables.ChangeAll(ctx, player, func(t *updown.Table, _ table.Moment) { t.Unbench(player) })
}

// expel takes them from it at once.
func (h *Handlers) expel(ctx context.Context, player string) error {
	return h.Tables.ChangeAll(ctx, player, func(t *updown.Table, at table.Moment) { t.Leave(player, at) })
}

// idIn is the id in a field, without the control characters on which PostgreSQL would fail.
func idIn(c echo.Context, field string) string { return typed.Tidy(c.FormValue(field)) }
