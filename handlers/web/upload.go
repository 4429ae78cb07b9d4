package web

import (
	"io"
	"mime"

	"github.com/labstack/echo/v4"
)

// Uploaded is the content of a form's file, or nil if none was chosen. The middleware has bounded its size.
func Uploaded(c echo.Context, field string) ([]byte, error) {
	form := c.Request().MultipartForm
	if form == nil || len(form.File[field]) == 0 {
		return nil, nil
	}
	file, err := form.File[field][0].Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

// Download marks the answer as a file to save.
func Download(c echo.Context, name string) {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
}
