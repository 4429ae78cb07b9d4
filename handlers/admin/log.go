package admin

import (
	"context"
	"strconv"

	"github.com/labstack/echo/v4"

	"parlour/models/admin"
	view "parlour/views/admin"
)

const logPage = 50

type logStore interface {
	LogAction(ctx context.Context, entry admin.Entry) error
	AdminLog(ctx context.Context, before int64, limit int) ([]admin.Entry, error)
}

func (h *handlers) logSection(g *echo.Group) view.Tab {
	g.GET("/log", h.log)
	return view.Tab{Address: "/admin/log", Title: "desk.log.title", Icon: view.IconLines}
}

func (h *handlers) log(c echo.Context) error {
	before, _ := strconv.ParseInt(c.QueryParam("before"), 10, 64) // anything else is the newest page
	entries, err := h.Store.AdminLog(c.Request().Context(), before, logPage+1)
	if err != nil {
		return err
	}
	return h.show(c, view.Log(entries[:min(len(entries), logPage)], len(entries) > logPage), nil)
}
