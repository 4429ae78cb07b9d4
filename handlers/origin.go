package handlers

import (
	"github.com/labstack/echo/v4"

	"parlour/views/ui"
)

// origin starts the links that a player gives to others, to whom "localhost" would be no use.
func (config Config) origin(c echo.Context) string {
	switch host := c.Request().Host; {
	case config.BaseURL != "":
		return config.BaseURL
	case config.LocalURL != "" && ui.OnlyThisMachine("//"+host):
		return config.LocalURL
	case c.Scheme() == "https":
		return "https://" + host
	default:
		return "http://" + host
	}
}
