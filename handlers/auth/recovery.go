package auth

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/codes"
)

// The server keeps only a recovery code's hash, so a cookie carries a fresh one to its page, and through a reload.
const (
	RecoveryPath   = "/account/code"
	RecoveryCookie = "recovery"
	recoveryLife   = 10 * time.Minute
)

// CarryRecoveryCode has RecoveryPath show a code to this browser, or for "" no longer.
func CarryRecoveryCode(c echo.Context, code codes.Code) {
	seconds := int(recoveryLife.Seconds())
	if code == "" {
		seconds = -1
	}
	c.SetCookie(&http.Cookie{
		Name: RecoveryCookie, Value: string(code), Path: RecoveryPath, MaxAge: seconds,
		HttpOnly: true, Secure: web.Secure(c), SameSite: http.SameSiteLaxMode,
	})
}
