package handlers

import (
	"github.com/labstack/echo/v4"

	"parlour/handlers/updown/shop"
)

func mountShop(e *echo.Echo, config Config) {
	handlers := &shop.Handlers{Store: config.Store, Checkout: config.Checkout, BaseURL: config.BaseURL, Now: config.Now}
	handlers.Register(e)
}
