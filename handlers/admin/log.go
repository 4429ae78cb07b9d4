package admin

import (
	"strconv"

	"github.com/labstack/echo/v4"

	view "parlour/views/admin"
)

const logPage = 50

func (h *handlers) log(c echo.Context) error {
	before, _ := strconv.ParseInt(c.QueryParam("before"), 10, 64) // anything else is the newest page
	entries, err := h.Store.AdminLog(c.Request().Context(), before, logPage+1)
	if err != nil {
		return err
	}
	return Show(c, view.Log(entries[:min(len(entries), logPage)], len(entries) > logPage))
}
