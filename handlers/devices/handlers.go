// Package devices keeps a player's browsers and the server in step: it syncs
// saved documents, and carries a guest from one browser to another.
package devices

import (
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/models/saved"
	"parlour/models/store/accountstore"
	"parlour/models/store/savedstore"
)

// Handlers serves /sync and /transfer.
type Handlers struct {
	Store    *savedstore.Store
	Accounts *accountstore.Store
	Kinds    []saved.Kind
	Streams  *sse.Streams
	Now      func() time.Time
}

// Register adds the routes. The guards stand before the one at which codes could be guessed.
func (h *Handlers) Register(e *echo.Echo, guards ...echo.MiddlewareFunc) {
	e.POST(SyncPath, h.sync)
	e.GET("/transfer", h.transfer, guestsOnly)
	e.POST("/transfer/code", h.offer, guestsOnly)
	e.POST("/transfer", h.claim, append(guards, guestsOnly)...)
	e.GET("/transfer/code", func(c echo.Context) error { return web.Redirect(c, "/transfer") })
	e.GET("/transfer/done", h.done)
}
