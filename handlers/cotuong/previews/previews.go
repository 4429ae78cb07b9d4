// Package previews serves the pictures in the previews of Cờ tướng links. Only the server has them.
package previews

import (
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"parlour/models/cotuong/board"
	"parlour/models/cotuong/puzzle"
	view "parlour/views/cotuong"
	"parlour/views/cotuong/preview"
)

const (
	mostKept    = 64
	mostWaiting = 16
)

// gallery draws one picture at a time, so that previews never take more than one core.
type gallery struct {
	painter func() (*preview.Painter, error)
	waiting chan struct{}
	easel   sync.Mutex
	kept    map[string][]byte
}

// Register adds the route.
func Register(e *echo.Echo, static fs.FS) {
	e.GET(view.PreviewAddress+":file", newGallery(static).serve)
}

func newGallery(static fs.FS) *gallery {
	return &gallery{
		waiting: make(chan struct{}, mostWaiting), kept: map[string][]byte{},
		painter: sync.OnceValues(func() (*preview.Painter, error) {
			signs, err := fs.ReadFile(static, preview.Signs)
			if err != nil {
				return nil, err
			}
			return preview.New(signs)
		}),
	}
}

func (g *gallery) serve(c echo.Context) error {
	position, err := puzzle.Decode(strings.TrimSuffix(c.Param("file"), ".png"))
	if err != nil {
		return echo.ErrNotFound
	}
	header := c.Response().Header()
	select {
	case g.waiting <- struct{}{}:
	default:
		header.Set(echo.HeaderRetryAfter, "1")
		return echo.ErrTooManyRequests
	}
	picture, err := g.picture(&position)
	<-g.waiting // before a slow reader can hold the place
	if err != nil {
		return err
	}
	header.Del(echo.HeaderSetCookie) // a shared cache must not hand out a renewed session
	header.Set(echo.HeaderCacheControl, "public, max-age=2592000, immutable")
	return c.Blob(http.StatusOK, "image/png", picture)
}

func (g *gallery) picture(position *board.Position) ([]byte, error) {
	g.easel.Lock()
	defer g.easel.Unlock()
	key := puzzle.Key(position)
	if picture, known := g.kept[key]; known {
		return picture, nil
	}
	painter, err := g.painter()
	if err != nil {
		return nil, err
	}
	picture, err := painter.PNG(position)
	if err != nil {
		return nil, err
	}
	if len(g.kept) >= mostKept {
		clear(g.kept)
	}
	g.kept[key] = picture
	return picture, nil
}
