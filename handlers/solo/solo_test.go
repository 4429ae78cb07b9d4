package solo_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/sse"
	"parlour/handlers/web"
	"parlour/locales"
	"parlour/models/live"
	"parlour/models/nickname"
	"parlour/models/refusal"
	"parlour/models/saved"
	"parlour/models/saved/savedtest"
	"parlour/models/store/storetest"
	"parlour/models/typed"
)

// named takes a request's word for who is asking.
type named struct{ db *storetest.Store }

func (named) Current(c echo.Context) string { return c.Request().Header.Get("Player") }

func (n named) Ensure(c echo.Context) (string, nickname.Nickname, error) {
	name, err := n.db.EnsurePlayer(c.Request().Context(), n.Current(c))
	return n.Current(c), name, err
}

// room serves a ranked game of digits. It answers with the digits and any refusal's key.
type room struct {
	*testing.T
	e       *echo.Echo
	streams *sse.Streams
}

func newRoom(t *testing.T, db *storetest.Store, offline bool) room {
	catalog, err := locales.Load(locales.Files)
	if err != nil {
		t.Fatal(err)
	}
	r := room{T: t, e: echo.New()}
	if !offline {
		r.streams = &sse.Streams{}
	}
	r.e.HTTPErrorHandler = web.HandleError
	r.e.Use((&web.Site{Catalog: catalog, Identity: named{db}, Origin: func(echo.Context) string { return "" }}).Visit)
	deps, rules := solo.Deps{Store: db, Scores: db, Cache: &solo.Cache{}, Streams: r.streams, Now: time.Now, Offline: offline}, savedtest.Game("digits")
	rules.Ranked = true
	games, others := solo.New(deps, rules), solo.New(deps, savedtest.Game("others"))

	type loaded = solo.Loaded[[]int]
	route := func(path string, load func(echo.Context) (loaded, error)) {
		r.e.POST(path, func(c echo.Context) error {
			game, err := load(c)
			switch refused := refusal.From(err); {
			case refused != nil:
				return c.String(http.StatusUnprocessableEntity, fmt.Sprint(game.State, refused.Key))
			case err != nil:
				return err
			}
			return c.String(http.StatusOK, fmt.Sprint(game.State))
		})
	}
	route("/", func(c echo.Context) (loaded, error) { return games.Create(c, savedtest.Move{Digit: 1}) })
	route("/:id", games.Own)
	route("/:id/other", others.Own)
	route("/:id/watch", func(c echo.Context) (loaded, error) { return games.Any(c.Request().Context(), c.Param("id")) })
	route("/:id/add", func(c echo.Context) (loaded, error) {
		return games.Play(c, func([]int) (savedtest.Move, error) {
			digit, err := typed.Number(c.FormValue("digit"), 0, 99)
			return savedtest.Move{Digit: digit}, err
		})
	})
	route("/lengths", func(c echo.Context) (lengths loaded, _ error) {
		list, err := games.List(c, 10)
		for _, game := range list {
			lengths.State = append(lengths.State, len(game.State))
		}
		return lengths, err
	})
	return r
}

// post sends a form as Ann, unless the headers, given as name and value, say otherwise.
func (r room) post(path, form string, headers ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodPost, path, strings.NewReader(form)), httptest.NewRecorder()
	for pair := range slices.Chunk(append([]string{"Content-Type", echo.MIMEApplicationForm, "Player", "ann"}, headers...), 2) {
		request.Header.Set(pair[0], pair[1])
	}
	r.e.ServeHTTP(answer, request)
	return answer
}

type head struct {
	saved.Document
	Move saved.Move `json:"move"`
}

func (r room) expect(want, path, form string, headers ...string) (announced head) {
	r.Helper()
	answer := r.post(path, form, headers...)
	if got := answer.Body.String(); got != want {
		r.Errorf("%s %s: got %s, want %s", path, form, got, want)
	}
	text, err := base64.StdEncoding.DecodeString(answer.Header().Get(solo.SavedHeader))
	if err != nil || len(text) > 0 && json.Unmarshal(text, &announced) != nil {
		r.Errorf("header %q, %v", text, err)
	}
	return announced
}

func TestPlay(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		r := newRoom(t, db, false)
		id := r.expect("[1]", "/", "").ID
		bell := live.NewBell()
		watcher := r.streams.Subscribe(solo.Topic(id), bell)
		defer watcher.Close()
		add := "/" + id + "/add"
		r.expect("[1]input.not_whole", add, "digit=x")
		r.expect("[1]input.out_of_range", add, "digit=10")
		r.expect("[1]saved.stale", add, "digit=2&version=1")
		r.expect("[1]saved.stale", add, "digit=2&version=x")
		if len(bell) != 0 {
			t.Error("a refusal was published")
		}
		for range 2 {
			got := r.expect("[1 2]", add, "digit=2&version=2", solo.MoveHeader, savedtest.ID(7))
			if got.Version != 3 || !got.Ranked || got.Moves != nil || got.Move.ID != savedtest.ID(7) || string(got.Move.Data) != `{"digit":2}` {
				t.Errorf("announced %+v", got)
			}
		}
		if len(bell) != 1 {
			t.Error("the move was not published")
		}
		r.expect("[1 2]saved.stale", add, "digit=2&version=2")
		r.expect("[1 2 3]", add, "digit=3", solo.MoveHeader, "no id")
		r.expect("[1 2 3]", "/"+id, "")
		r.expect("[3]", "/lengths", "")
	})
}

func TestOnlyTheOwnerFindsAGame(t *testing.T) {
	r := newRoom(t, storetest.SQLite(t), false)
	game := "/" + r.expect("[1]", "/", "").ID
	for _, ask := range [][2]string{{game, "ben"}, {game, ""}, {game + "/add", "ben"}, {game + "/other", "ann"}, {"/nonsense", "ann"}, {"/" + savedtest.ID(1), "ann"}} {
		if answer := r.post(ask[0], "digit=2", "Player", ask[1]); answer.Code != http.StatusNotFound || answer.Header().Get(solo.SavedHeader) != "" {
			t.Errorf("%v: %d, %v", ask, answer.Code, answer.Header())
		}
	}
	r.expect("[]", "/lengths", "", "Player", "ben")
	if r.expect("[1]", game+"/watch", "", "Player", "ben").ID != "" {
		t.Error("a watcher was told to keep the game")
	}
}

func TestCreateCanBeRepeated(t *testing.T) {
	r, id := newRoom(t, storetest.SQLite(t), false), savedtest.ID(1)
	r.expect("[1]", "/", "", solo.MoveHeader, id)
	r.expect("[1 2]", "/"+id+"/add", "digit=2")
	r.expect("[1 2]", "/", "", solo.MoveHeader, id)
	for range 2 {
		r.expect("[1]", "/", "", solo.MoveHeader, id, "Player", "ben")
	}
	r.expect("[2]", "/lengths", "")
	r.expect("[1]", "/lengths", "", "Player", "ben")
}

func TestMovesAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *storetest.Store) {
		r := newRoom(t, db, false)
		for _, tt := range []struct{ form, move, want string }{
			{"digit=2", "", "[1 2 2 2 2 2 2]"},
			{"digit=2&version=2", "", "[1 2]"},
			{"digit=2", savedtest.ID(1), "[1 2]"},
		} {
			game := "/" + r.expect("[1]", "/", "").ID
			var taps sync.WaitGroup
			for range 6 {
				taps.Go(func() { r.post(game+"/add", tt.form, solo.MoveHeader, tt.move) })
			}
			taps.Wait()
			r.expect(tt.want, game, "")
		}
	})
}

func TestARankedGameGoesOnOfflineOnlyByConsent(t *testing.T) {
	db := storetest.SQLite(t)
	online, offline := newRoom(t, db, false), newRoom(t, db, true)
	if offline.expect("[1]", "/", "").Ranked {
		t.Error("a game begun offline is ranked")
	}
	for _, asked := range []string{"full", "partial"} {
		game := "/" + online.expect("[1]", "/", "").ID
		answer := offline.post(game+"/add", "digit=2&version=2&unranked=no", "HX-Request-Type", asked)
		if answer.Code != http.StatusConflict || (answer.Header().Get("HX-Retarget") != "") != (asked == "partial") {
			t.Errorf("%s: %d, %v", asked, answer.Code, answer.Header())
		}
		if !offline.expect("[1]", game, "").Ranked {
			t.Error("the question alone took the ranking")
		}
		page, err := goquery.NewDocumentFromReader(answer.Body)
		if err != nil {
			t.Fatal(err)
		}
		form := url.Values{}
		for _, field := range page.Find("form [name]").EachIter() {
			form.Add(field.AttrOr("name", ""), field.AttrOr("value", ""))
		}
		if offline.expect("[1 2]", page.Find("form").AttrOr("action", "/none"), form.Encode()).Ranked {
			t.Error("still ranked")
		}
		offline.expect("[1 2 3]", game+"/add", "digit=3")
	}
}
