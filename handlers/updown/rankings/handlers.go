// Package rankings serves Up and Down's rankings and clans.
package rankings

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/leaderboard"
	"parlour/models/store/accountstore"
	"parlour/models/store/rankingstore"
	"parlour/models/updown/rankings"
	view "parlour/views/updown/rankings"
)

// Handlers is the rankings.
type Handlers struct {
	Store    *rankingstore.Store
	Accounts *accountstore.Store
}

// Register adds the rankings' routes. Anybody may look.
func (h *Handlers) Register(e *echo.Echo) {
	e.GET(view.Address, h.own)
	e.GET(view.TopAddress, h.top)
	e.GET(view.StreaksAddress, h.streaks)
	e.GET(view.ClansAddress(":kind"), h.clans)
	e.POST(view.ClansAddress(":kind"), h.back)
}

func (h *Handlers) visitor(c echo.Context, neighbours int) (view.Visitor, error) {
	standing, err := h.Store.Standing(c.Request().Context(), web.Player(c), neighbours)
	return view.Visitor{Account: web.Who(c).Account, Standing: standing}, err
}

// own shows the best instead to a visitor who has no place.
func (h *Handlers) own(c echo.Context) error {
	visitor, err := h.visitor(c, rankings.Neighbours)
	if err != nil {
		return err
	}
	if !visitor.Listed() {
		return h.showTop(c, visitor)
	}
	return web.Show(c, view.Around(visitor))
}

func (h *Handlers) top(c echo.Context) error {
	visitor, err := h.visitor(c, 1)
	if err != nil {
		return err
	}
	return h.showTop(c, visitor)
}

func (h *Handlers) showTop(c echo.Context, visitor view.Visitor) error {
	lines, err := h.Store.TopByPoints(c.Request().Context(), leaderboard.Size)
	if err != nil {
		return err
	}
	return web.Show(c, view.Top(visitor, lines))
}

func (h *Handlers) streaks(c echo.Context) error {
	visitor, err := h.visitor(c, 0)
	if err != nil {
		return err
	}
	lines, err := h.Store.TopByStreak(c.Request().Context(), leaderboard.Size)
	if err != nil {
		return err
	}
	return web.Show(c, view.Streaks(visitor, lines))
}
