package handlers

import (
	"net"
	"net/netip"

	"github.com/labstack/echo/v4"
)

// trustProxies says whose X-Forwarded-For and X-Forwarded-Proto are believed: nobody's unless named.
func trustProxies(e *echo.Echo, proxies []netip.Prefix) {
	named := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		named = append(named, echo.TrustIPRange(&net.IPNet{IP: proxy.Addr().AsSlice(), Mask: net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())}))
	}
	e.SchemeExtractor, e.IPExtractor = echo.ExtractSchemeFromHeaders(named...), echo.ExtractIPFromXFFHeader(named...)
}
