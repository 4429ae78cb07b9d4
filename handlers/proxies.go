package handlers

import (
	"net"
	"net/http"
	"net/netip"

	"github.com/labstack/echo/v4"
)

// trustProxies says whose X-Forwarded-For and X-Forwarded-Proto are believed: nobody's unless named.
// A request for the owner's own HTTPS address needs no proxy's word.
func trustProxies(e *echo.Echo, proxies []netip.Prefix, baseURL string) {
	named := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		named = append(named, echo.TrustIPRange(&net.IPNet{IP: proxy.Addr().AsSlice(), Mask: net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())}))
	}
	e.IPExtractor = echo.ExtractIPFromXFFHeader(named...)
	forwarded := echo.ExtractSchemeFromHeaders(named...)
	e.SchemeExtractor = func(r *http.Request) string {
		if baseURL == "https://"+r.Host {
			return "https"
		}
		return forwarded(r)
	}
}
