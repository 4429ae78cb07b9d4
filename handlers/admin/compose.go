package admin

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/admin"
	"parlour/models/ids"
	"parlour/models/news"
	"parlour/models/refusal"
	view "parlour/views/admin"
	"parlour/views/ui"
)

var postActions = map[news.State]string{
	news.Draft: "desk.did.draft", news.Scheduled: "desk.did.schedule", news.Published: "desk.did.publish",
}

func (h *handlers) compose(c echo.Context) error {
	post := news.Post{ID: ids.New(), Kind: news.News}
	if idOf(c) != "" {
		var err error
		if post, err = h.Store.Post(c.Request().Context(), idOf(c)); err != nil {
			return err
		}
	}
	shown := post
	shown.PublishAt = h.Now()
	return h.show(c, view.Compose(view.Editor{Post: post, Shown: shown, Now: h.Now(), Zone: web.Zone(c)}), nil)
}

// storedPost loads the post that a form is about. A new one's form brings its id, so that a double
// tap makes one post. One that was deleted meanwhile is new again, and its text is not lost.
func (h *handlers) storedPost(c echo.Context) (news.Post, error) {
	id := cmp.Or(idOf(c), c.FormValue("post"))
	if !ids.Valid(id) {
		id = ids.New()
	}
	post, err := h.Store.Post(c.Request().Context(), id)
	if errors.Is(err, refusal.ErrNotFound) {
		return news.Post{ID: id, Kind: news.News}, nil
	}
	return post, err
}

func (h *handlers) savePost(c echo.Context) error {
	stored, err := h.storedPost(c)
	if err != nil {
		return err
	}
	now, version := h.Now(), c.FormValue("version")
	post, err := stored.Revise(c.Request().PostForm, languagesOf(c), now)
	switch {
	case c.FormValue("preview") != "":
		return h.showEditor(c, stored, nil)
	case err != nil:
	case stored.Version > 0 && post.Same(stored):
		return web.Redirect(c, newsPath)
	case stored.Version > 0 && version != "" && version != strconv.Itoa(stored.Version):
		err = news.ErrStale
	default:
		err = h.Store.SavePost(c.Request().Context(), post)
	}
	if refused := refusal.From(err); refused != nil {
		return h.showEditor(c, stored, refused)
	}
	if err != nil {
		return err
	}
	action := postActions[post.State(now)]
	if stored.State(now) == news.Published && post.State(now) == news.Published {
		action = "desk.did.edit"
	}
	rememberZone(c)
	return h.postChanged(c, action, post)
}

// rememberZone does for an admin without scripts what js/desk.js does, with the zone that they typed.
func rememberZone(c echo.Context) {
	if zone, err := admin.Zone(c.FormValue("zone")); err == nil && c.FormValue("zone") != "" {
		c.SetCookie(&http.Cookie{
			Name: "zone", Value: zone.String(), Path: "/", MaxAge: int(web.CookieLife.Seconds()), SameSite: http.SameSiteLaxMode,
		})
	}
}

// showEditor gives the form back with all that was typed.
func (h *handlers) showEditor(c echo.Context, stored news.Post, refused *refusal.Error) error {
	editor := view.Editor{
		Post: stored, Shown: typedPost(c, h.Now()), Now: h.Now(), Zone: web.Zone(c),
		Form: ui.Form{Typed: c.Request().PostForm, Refusal: refused},
	}
	if refused != nil && refused.Is(news.ErrStale) {
		editor.Form.Typed.Del("version") // they have been told, and may now overwrite it
	}
	if web.Partial(c) && refused != nil {
		return web.Render(c, http.StatusUnprocessableEntity, view.Compose(editor))
	}
	return h.show(c, view.Compose(editor), refused)
}

func (h *handlers) preview(c echo.Context) error {
	return web.Show(c, view.Preview(typedPost(c, h.Now())))
}

// typedPost is what a form says so far, cut to the limits.
func typedPost(c echo.Context, now time.Time) news.Post {
	return news.Sketch(c.Request().PostForm, languagesOf(c), now)
}

func languagesOf(c echo.Context) []string {
	var codes []string
	for _, language := range ui.VisitOf(c.Request().Context()).Languages {
		codes = append(codes, language.Code)
	}
	return codes
}
