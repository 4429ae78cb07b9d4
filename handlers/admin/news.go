package admin

import (
	"cmp"
	"context"
	"errors"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/news"
	"parlour/models/refusal"
	view "parlour/views/admin"
	"parlour/views/ui"
)

const newsPath = "/admin/news"

type newsStore interface {
	Posts(ctx context.Context) ([]news.Post, error)
	Post(ctx context.Context, id string) (news.Post, error)
	SavePost(ctx context.Context, post news.Post) error
	DeletePost(ctx context.Context, id string) error
}

func (h *handlers) newsSection(g *echo.Group) view.Tab {
	g.GET("/news", h.posts)
	g.GET("/news/new", h.compose)
	g.GET("/news/:id", h.compose)
	g.POST("/news", h.savePost)
	g.POST("/news/:id", h.savePost)
	g.POST("/news/preview", h.preview)
	g.POST("/news/:id/withdraw", h.withdrawPost)
	g.POST("/news/:id/delete", h.deletePost)
	return view.Tab{Address: newsPath, Title: "news.title", Icon: ui.IconBell}
}

func (h *handlers) posts(c echo.Context) error {
	posts, err := h.Store.Posts(c.Request().Context())
	if err != nil {
		return err
	}
	return h.show(c, view.Posts(posts, h.Now().In(web.Zone(c))), nil)
}

func (h *handlers) withdrawPost(c echo.Context) error {
	post, err := h.Store.Post(c.Request().Context(), idOf(c))
	if err != nil {
		return err
	}
	if post.Withdrawn {
		return web.Redirect(c, newsPath)
	}
	post.Withdrawn, post.UpdatedAt = true, h.Now()
	if err := h.Store.SavePost(c.Request().Context(), post); err != nil {
		return err
	}
	return h.postChanged(c, "desk.did.withdraw", post)
}

func (h *handlers) deletePost(c echo.Context) error {
	post, err := h.Store.Post(c.Request().Context(), idOf(c))
	if errors.Is(err, refusal.ErrNotFound) {
		return web.Redirect(c, newsPath) // a second tap
	}
	if err == nil {
		err = h.Store.DeletePost(c.Request().Context(), post.ID)
	}
	if err != nil {
		return err
	}
	return h.postChanged(c, "desk.did.delete", post)
}

func (h *handlers) postChanged(c echo.Context, action string, post news.Post) error {
	ctx := c.Request().Context()
	title, _ := post.Title(ui.VisitOf(ctx).Language.Code)
	if err := cmp.Or(h.record(c, action, title), h.BoardChanged(ctx)); err != nil {
		return err
	}
	return web.Redirect(c, newsPath)
}
