// Package admin serves the admins' desk. docs/admin.md says how to add to it.
package admin

import (
	"context"
	"net/http"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/admin"
	"parlour/models/password"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/admin"
	"parlour/views/ui"
)

// Store is what the desk needs of the database. Each section's file has its own part.
type Store interface {
	todayStore
	newsStore
	switchStore
	playerStore
	tableStore
	scoreStore
	voucherStore
	clanStore
	fairPlayStore
	logStore
	setupStore
}

// Deps is what the desk works with.
type Deps struct {
	Store        Store
	Passwords    *password.Hasher
	Now          func() time.Time
	BoardChanged func(ctx context.Context) error // follows the storing of a post or a switch
	CloseTable   func(ctx context.Context, id string) error
	Seats        Seats
}

type handlers struct {
	Deps
	tabs []view.Tab
}

// Register adds the desk, all of it behind one guard, and the page that makes the first admin.
func Register(e *echo.Echo, deps Deps) {
	h := &handlers{Deps: deps}
	guarded := e.Group("/admin", onlyAdmins)
	for _, section := range []func(*echo.Group) view.Tab{
		h.todaySection,
		h.newsSection,
		h.switchSection,
		h.playerSection,
		h.fairPlaySection,
		h.tableSection,
		h.scoreSection,
		h.voucherSection,
		h.clanSection,
		h.logSection,
	} {
		h.tabs = append(h.tabs, section(guarded))
	}
	e.GET(setupPath+":token", h.showSetup)
	e.POST(setupPath+":token", h.setUp)
}

// onlyAdmins hands a refused post back, for its author may be an admin whose session has ended.
func onlyAdmins(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if web.Who(c).Admin {
			return next(c)
		}
		refused := view.Refused{Address: c.Request().URL.EscapedPath()}
		if c.Request().Method == http.MethodPost && c.Request().PostForm.Has("title_en") {
			refused.Post = c.Request().PostForm
		}
		return web.Problem(c, http.StatusForbidden, view.RefusedPage(refused), view.SignInAgain())
	}
}

// show answers with a page of the desk, under the tab that its address belongs to.
func (h *handlers) show(c echo.Context, content templ.Component, refused *refusal.Error) error {
	status := http.StatusOK
	if refused != nil {
		status = http.StatusUnprocessableEntity
	}
	return web.Render(c, status, view.Page(h.tabs, c.Path(), content))
}

// record logs what the asking admin has done. The action is a translation key with a place for the subject.
func (h *handlers) record(c echo.Context, action, subject string) error {
	ctx := c.Request().Context()
	return h.Store.LogAction(ctx, admin.Entry{At: h.Now(), Admin: ui.Name(ctx, web.Who(c).Nickname), Action: action, Subject: subject})
}

// done logs an action and leads back to a page.
func (h *handlers) done(c echo.Context, action, subject, address string) error {
	if err := h.record(c, action, subject); err != nil {
		return err
	}
	return web.Redirect(c, address)
}

// idOf is the id in the address, without the control characters on which PostgreSQL would fail.
func idOf(c echo.Context) string { return typed.Tidy(c.Param("id")) }
