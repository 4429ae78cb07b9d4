package handlers

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"parlour/handlers/sse"
	"parlour/handlers/web"
)

// A smaller answer is two packets, which arrive together whether packed or not.
const leastCompressed = 2800

// compress leaves out assets, which are compressed once, and streams, which must not wait in a buffer.
func compress() echo.MiddlewareFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.MinSize(leastCompressed), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // the options are constants
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if web.IsAsset(c) || sse.Wanted(c) {
				return next(c)
			}
			plain := c.Response().Writer
			wrap(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				c.Response().Writer = w
				if err := next(c); err != nil {
					c.Error(err) // here, so that error pages are compressed too
				}
			}))(plain, c.Request())
			c.Response().Writer = plain
			return nil
		}
	}
}
