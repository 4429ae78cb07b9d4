package classroom

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/web"
	"parlour/models/classroom"
	"parlour/models/ids"
	"parlour/models/refusal"
	"parlour/models/typed"
	view "parlour/views/classroom"
	"parlour/views/ui"
)

// pinGuesses may be made at once for one name, and then one a minute. They are not counted by address, which a class shares.
const pinGuesses = 10

// What a pupil and an assignment count against an address's limit.
const pupilBytes, assignmentBytes = 8 << 10, 16 << 10

var (
	errPIN     = refusal.New("classroom.refuse.pin")
	errGuesses = refusal.New("classroom.refuse.guesses")
)

type pupilHandler func(echo.Context, *view.Visit) error

func (h *handlers) askCode(c echo.Context) error {
	if !c.QueryParams().Has("code") {
		return web.Show(c, view.CodePage(ui.Form{}))
	}
	return h.entered(func(c echo.Context, v *view.Visit) error { return web.Redirect(c, view.Join(v.Code)) })(c)
}

// entered finds the assignment, and the pupil if this browser has one in it.
func (h *handlers) entered(handle pupilHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		ctx, text, v := c.Request().Context(), c.Param("code"), &view.Visit{}
		if text == "" {
			text = c.QueryParam("code")
		}
		code, err := classroom.ReadCode(text)
		if err == nil {
			v.Assignment, err = h.Store.AssignmentByCode(ctx, code)
		}
		if cookie, absent := c.Cookie(cookieName(v)); err == nil && absent == nil {
			if v.Pupil, err = h.Store.Pupil(ctx, v.ID, cookie.Value); errors.Is(err, refusal.ErrNotFound) {
				err = nil
			}
		}
		// Past the limit a right code is held up too, or guessing could go on. Pupils who are in already never are.
		if v.Pupil.ID == "" && h.WrongCodes.Empty(web.Address(c)) {
			return web.TooFast(c)
		}
		if errors.Is(err, refusal.ErrNotFound) {
			if address, err := h.Tables.WithCode(ctx, code); err == nil {
				return web.Redirect(c, address)
			} else if !errors.Is(err, refusal.ErrNotFound) {
				return err
			}
			h.WrongCodes.Take(web.Address(c), 1)
			err = classroom.ErrCode
		}
		if refused := refusal.From(refusal.InField("code", err)); refused != nil {
			page := view.CodePage(ui.Form{Typed: map[string][]string{"code": {text}}, Refusal: refused})
			return web.Problem(c, http.StatusUnprocessableEntity, page, ui.Refusal(refused))
		} else if err != nil {
			return err
		}
		speak(c, v.Language)
		c.Response().Header().Set("X-Robots-Tag", "noindex")
		if v.Pupil.ID != "" || c.Request().Method == http.MethodPost {
			h.use(ctx, &v.Assignment)
		}
		return handle(c, v)
	}
}

func cookieName(v *view.Visit) string { return "pupil-" + v.Code }

// become makes this browser a pupil's or nobody's for "".
func (h *handlers) become(c echo.Context, v *view.Visit, pupil string) error {
	life := int(web.CookieLife.Seconds())
	if pupil == "" {
		life = -1
	}
	c.SetCookie(&http.Cookie{
		Name: cookieName(v), Value: pupil, Path: view.Join(v.Code), MaxAge: life,
		HttpOnly: true, Secure: web.Secure(c), SameSite: http.SameSiteLaxMode,
	})
	return web.Redirect(c, view.Join(v.Code))
}

func (h *handlers) overview(c echo.Context, v *view.Visit) error {
	switch {
	case c.Param("code") != v.Code:
		return web.Redirect(c, view.Join(v.Code)) // the only spelling that the cookie is sent to
	case v.Pupil.ID != "" || v.Closed:
		return web.Show(c, view.OverviewPage(v, h.offers(c.Request().Context())))
	}
	return web.Respond(c, nil, h.door(c, v))
}

func (h *handlers) door(c echo.Context, v *view.Visit) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		pupils, err := h.Store.Pupils(c.Request().Context(), v.ID)
		sortPupils(c.Request().Context(), v.Assignment, pupils)
		return web.Screen{Page: view.DoorPage(v, pupils, ids.New(), form)}, err
	}
}

func (h *handlers) projector(c echo.Context, v *view.Visit) error {
	return web.Show(c, view.ProjectorPage(v))
}

// start makes the form's ticket the pupil's id, so that a double tap makes one pupil.
func (h *handlers) start(c echo.Context, v *view.Visit) error {
	if v.Pupil.ID != "" {
		return h.become(c, v, v.Pupil.ID)
	}
	id := c.FormValue("ticket")
	if !ids.Valid(id) {
		id = ids.New()
	}
	if err := web.Reserve(c, pupilBytes); err != nil {
		return err
	}
	var random uint32
	_ = binary.Read(rand.Reader, binary.BigEndian, &random) // crypto/rand does not fail
	err := h.Store.AdmitPupil(c.Request().Context(), v.ID, id, func(a classroom.Assignment, taken []string) (classroom.Pupil, error) {
		return a.Admit(id, c.FormValue("name"), taken, random, h.Now())
	})
	if err != nil {
		return web.Respond(c, err, h.door(c, v))
	}
	h.Streams.Publish(topic(v.ID))
	return h.become(c, v, id)
}

func (h *handlers) comeBack(c echo.Context, v *view.Visit) error {
	pupils, err := h.Store.Pupils(c.Request().Context(), v.ID)
	if err != nil {
		return err
	}
	name, _ := v.Find(c.FormValue("name")) // without a list it stays as it is
	at := slices.IndexFunc(pupils, func(p classroom.Pupil) bool { return p.Name == name.Whole })
	if at < 0 {
		return web.Respond(c, classroom.ErrNoName, h.door(c, v))
	}
	if !h.pinGuesses.Take(pupils[at].ID, 1) {
		return web.Respond(c, refusal.InField("pin", errGuesses), h.door(c, v))
	}
	given, _ := typed.Number(c.FormValue("pin"), 1000, 9999) // what is no such number is no PIN either
	if given != pupils[at].PIN {
		return web.Respond(c, refusal.InField("pin", errPIN), h.door(c, v))
	}
	return h.become(c, v, pupils[at].ID)
}

func (h *handlers) leave(c echo.Context, v *view.Visit) error { return h.become(c, v, "") }
