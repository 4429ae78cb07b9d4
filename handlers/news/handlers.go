package news

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/admin"
	"parlour/models/live"
	"parlour/models/news"
	"parlour/models/refusal"
	"parlour/views/layout"
	view "parlour/views/news"
	"parlour/views/ui"
)

// readCookie holds the time up to which this browser has read, so that reading needs no player.
const readCookie = "news"

// Register adds the routes, the switches in front of every room, and the banner to every stream.
func (b *Board) Register(e *echo.Echo) {
	b.streams.News = b.banner
	e.Use(b.notices)
	e.GET("/news", b.list)
	e.GET("/news/feed.atom", b.feed)
	e.GET("/events", func(c echo.Context) error {
		return b.streams.ServeMany(c, "nothing", func(*live.Change, bool) (web.Event, error) { return web.Event{}, nil })
	})
}

// notices hands the board to the views, and closes the rooms that are switched off.
func (b *Board) notices(next echo.HandlerFunc) echo.HandlerFunc {
	isOff := b.IsOff
	return func(c echo.Context) error {
		state := b.current()
		unread := len(state.edition.Posts) > 0 && state.edition.Newest().After(readUpTo(c))
		c.SetRequest(c.Request().WithContext(ui.WithNotices(c.Request().Context(), ui.Notices{Unread: unread, IsOff: isOff})))
		for _, part := range admin.Switches {
			if slices.Contains(state.off, part.Name) && part.Covers(c.Request().URL.Path) {
				return closed(c)
			}
		}
		return next(c)
	}
}

// closed answers 403. The service worker would take 503 for a lost connection, and open the room from its pack.
func closed(c echo.Context) error {
	why := refusal.New("news.room_closed")
	return web.Problem(c, http.StatusForbidden, layout.Problem(ui.T(c.Request().Context(), "news.room_closed_title"), why), ui.Refusal(why))
}

func readUpTo(c echo.Context) time.Time {
	cookie, err := c.Cookie(readCookie)
	if err != nil {
		return time.Time{}
	}
	ms, _ := strconv.ParseInt(cookie.Value, 10, 64) // a damaged cookie has read nothing
	return time.UnixMilli(ms)
}

func (b *Board) list(c echo.Context) error {
	state, read := b.current(), readUpTo(c)
	if newest := state.edition.Newest(); newest.After(read) {
		c.SetCookie(&http.Cookie{
			Name: readCookie, Value: strconv.FormatInt(newest.UnixMilli(), 10), Path: "/", MaxAge: int(web.CookieLife.Seconds()),
			HttpOnly: true, Secure: web.Secure(c), SameSite: http.SameSiteLaxMode,
		})
	}
	ctx := ui.WithNotices(c.Request().Context(), ui.Notices{IsOff: b.IsOff})
	c.SetRequest(c.Request().WithContext(ctx))
	var items []view.Item
	for _, post := range state.edition.Posts {
		items = append(items, view.Item{Post: post, Unread: post.PublishAt.After(read), Body: state.body(ctx, post)})
	}
	return web.Show(c, view.Page(items))
}

// body is a post's text as HTML, rendered once per language.
func (s *state) body(ctx context.Context, post news.Post) string {
	markdown, language := post.Body(ui.VisitOf(ctx).Language.Code)
	html, _ := live.Once(&s.rendered, post.ID+"/"+language, func() (string, error) { return news.HTML(markdown), nil })
	return html
}

func (b *Board) banner(c echo.Context) web.Banner {
	read := readUpTo(c)
	child := c.QueryParam("room") == ui.ChildrensRoom || strings.HasPrefix(c.Path(), "/"+ui.ChildrensRoom)
	return func(ctx context.Context) (string, error) {
		state := b.current()
		post, found := state.edition.Headline(read, child)
		if !found {
			return "", nil
		}
		var html strings.Builder
		err := web.Shared(&state.rendered, "banner/"+post.ID+"/"+strconv.FormatBool(child), view.Banner(post, !child)).Render(ctx, &html)
		return html.String(), err
	}
}
