// Package handlers puts the rooms behind one router and its middleware.
package handlers

import (
	"context"
	"io/fs"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"parlour/handlers/home"
	"parlour/handlers/searches"
	"parlour/handlers/updown"
	"parlour/handlers/web"
	"parlour/locales"
	"parlour/models/dice"
	"parlour/models/password"
	"parlour/models/store"
	"parlour/models/updown/shop"
)

// Config is what the site is made of.
type Config struct {
	Store       *store.Store
	Static      fs.FS
	Build       Build
	Now         func() time.Time
	BaseURL     string // how the world reaches the site, if the owner said so
	LocalURL    string // how the local network reaches it, if it can
	NoRateLimit bool
	Passwords   *password.Hasher    // nil for the strong one
	Proxies     []netip.Prefix      // those whose word on a visitor's address is taken
	Observe     echo.MiddlewareFunc // sees every request first, if it is set
	OpenStreams *atomic.Int64       // is kept up to date, if it is set
	Dice        dice.Source         // nil for the secure generator
	Checkout    shop.Checkout       // nil if no Diamond packs are sold
}

// Site is the whole of Parlour as an HTTP handler.
type Site struct {
	*echo.Echo
	// Stopped is closed once the tables' clock has stopped, after which the store may be closed.
	Stopped <-chan struct{}
}

var loadCatalog = sync.OnceValues(func() (*locales.Catalog, error) { return locales.Load(locales.Files) })

// New builds the site and starts the tables' clock. Ending ctx stops the clock and the event streams.
func New(ctx context.Context, config Config) (*Site, error) {
	catalog, err := loadCatalog()
	if err != nil {
		return nil, err
	}
	files, err := loadAssets(config.Static, config.Build)
	if err != nil {
		return nil, err
	}
	streams := &web.Streams{Stopping: ctx.Done(), Open: config.OpenStreams, Crowd: limitStreams(config)}
	others, err := joinPeers(ctx, &config, streams)
	if err != nil {
		return nil, err
	}
	if config.Passwords == nil {
		config.Passwords = password.New(password.Strong)
	}
	guests, err := newGuests(ctx, config, &streams.Hub)
	if err != nil {
		return nil, err
	}
	forgeries, err := refuseForgeries(config.BaseURL)
	if err != nil {
		return nil, err
	}
	site := &web.Site{Catalog: catalog, Release: files.release, Identity: guests, Sessions: guests, Origin: config.origin, Zone: zoneOf}

	e := echo.New()
	e.HTTPErrorHandler = web.HandleError
	trustProxies(e, config.Proxies)
	if config.Observe != nil {
		e.Use(config.Observe)
	}
	answerHead(e)
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(site.Visit, compress(), recoverPanics(), web.Label, guests.identify, forgeries)
	if !config.NoRateLimit {
		e.Use(limitAddresses(), limitPlayers())
	}
	e.Use(guests.bar, readForm)

	e.GET("/static/:release/*", files.serve)
	mountHealth(ctx, e, config.Store)
	home.Register(e)
	mountOffline(e, files)
	pool := searches.New(false)
	faces := mountRooms(ctx, e, config, streams, pool)
	mountClassroom(e, config, streams, pool)
	mountAccounts(e, config, guests)
	mountDevices(e, config, streams, guests)
	tables := updown.New(config.Store, streams, config.Now)
	tables.Register(e)
	referee := mountFairPlay(e, config, guests, tables)
	mountCharacters(e, config, tables)
	mountShop(e, config)
	mountRankings(e, config)
	if err := mountDesk(ctx, e, config, streams, tables); err != nil {
		return nil, err
	}

	stopped, err := others.start(ctx, streams, tables)
	if err != nil {
		return nil, err
	}
	return &Site{Echo: e, Stopped: guests.keepHouse(ctx, keepFaces(ctx, faces, referee.Watch(ctx, stopped)))}, nil
}

func isAsset(c echo.Context) bool { return strings.HasPrefix(c.Path(), "/static/") }

func isStream(c echo.Context) bool { return strings.HasSuffix(c.Request().URL.Path, "/events") }
