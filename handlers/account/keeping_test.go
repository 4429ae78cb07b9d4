package account_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlour/handlers/sitetest"
	"parlour/models/account"
	"parlour/models/ids"
	"parlour/models/updown"
)

func TestPlayersListAndDeleteTheirOwnGames(t *testing.T) {
	site := sitetest.New(t)
	owner, stranger := site.Browser(), site.Browser()
	kept, gone := owner.Post("/jass").OK().Path, owner.Post("/jass").OK().Path
	table := owner.Post("/cotuong/games", "opponent", "link").OK().Path
	stranger.Post("/jass")
	if listed := owner.Get("/account/games").OK().All("data-game"); len(listed) != 2 {
		t.Errorf("listed are %v", listed)
	}
	stranger.Post("/account/games/delete", "kind", "jass", "id", path.Base(kept)).OK()
	stranger.Post("/account/games/delete", "kind", "tables", "id", path.Base(table)).OK()
	owner.Post("/account/games/delete", "kind", "jass").Expect(http.StatusBadRequest)
	owner.Post("/account/games/delete", "kind", "jass", "id", path.Base(gone)).OK()
	owner.Get(gone).Expect(http.StatusNotFound)
	owner.Get(kept).OK()
	id := owner.Get("/account/games?kind=tables").Data("game")
	owner.Post("/account/games/delete", "kind", "tables", "id", id).OK()
	owner.Get(table).Expect(http.StatusNotFound)
}

func TestPointsComeAlongButCannotBeFarmed(t *testing.T) {
	site := sitetest.New(t)
	site.SignedUp("Linh")
	for _, tt := range []struct{ wins, total int }{{3, 30}, {2, 30}, {4, 40}} {
		guest := site.Browser()
		lobby, err := site.Store.Lobby(t.Context(), path.Base(guest.Post("/updown/lobbies").OK().Path))
		if err != nil {
			t.Fatal(err)
		}
		life := updown.Life{Player: lobby.Players()[0], Turns: slices.Repeat([]updown.Turn{{Guess: updown.Up, Points: 10}}, tt.wins)}
		if err := site.Store.Play(t.Context(), updown.Game{ID: ids.New(), Lives: []updown.Life{life}}, site.Now()); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(guest.Get("/account/signin").Text("main"), "the higher total stays") {
			t.Error("the guest is not told what comes along")
		}
		guest.SignIn("Linh").OK()
		if got := guest.Get("/updown/rankings").Data("score"); got != strconv.Itoa(tt.total) {
			t.Errorf("after a guest with %d wins the total is %s, want %d", tt.wins, got, tt.total)
		}
	}
}

func TestAGameByLinkComesAlong(t *testing.T) {
	site := sitetest.New(t)
	home, guest := site.SignedUp("Linh"), site.Browser()
	game := guest.Post("/cotuong/games", "opponent", "link").OK().Path
	site.Browser().Post(game + "/join").OK()
	guest.SignIn("Linh").OK()
	home.Post(game+"/moves", "move", "h2e2").OK()
}

func TestTheOnlyAdminCannotLeave(t *testing.T) {
	site := sitetest.New(t)
	keeper := site.Admin("Keeper")
	keeper.Post("/account/delete", "password", password).Refused(account.ErrOnlyAdmin.Key)
	site.Admin("Second")
	keeper.Post("/account/delete", "password", password).OK()
}

func TestOffensiveNamesAreRefusedAndHarmlessOnesAreNot(t *testing.T) {
	site := sitetest.New(t)
	for _, name := range []string{"FuckYou", "sh1thead", "Hurensohn", "HijoDePuta", "Hitler88"} {
		site.Browser().Post("/account/signup", "name", name, "password", password).Refused("input.name_offensive")
	}
	for _, name := range []string{"Scunthorpe", "Cassandra", "Dickens", "Computadora", "Nazir", "Phúc"} {
		site.SignedUp(name)
	}
}

// counting notes the largest piece of an answer.
type counting struct {
	*httptest.ResponseRecorder
	largest int
}

func (c *counting) Write(piece []byte) (int, error) {
	c.largest = max(c.largest, len(piece))
	return c.ResponseRecorder.Write(piece)
}

func (c *counting) WriteString(piece string) (int, error) { return c.Write([]byte(piece)) }

func TestAnExportIsWrittenPieceByPiece(t *testing.T) {
	site := sitetest.New(t)
	player := site.Browser()
	for range 200 {
		player.Post("/jass")
	}
	answer := &counting{ResponseRecorder: httptest.NewRecorder()}
	request := player.Request(http.MethodGet, "/account/export", nil)
	request.Header.Del("Accept-Encoding")
	site.ServeHTTP(answer, request)
	var file struct{ Data struct{ Documents []any } }
	if err := json.Unmarshal(answer.Body.Bytes(), &file); err != nil || len(file.Data.Documents) != 200 || answer.largest > answer.Body.Len()/4 {
		t.Errorf("%d games in pieces of up to %d bytes of %d: %v", len(file.Data.Documents), answer.largest, answer.Body.Len(), err)
	}
}

func TestReadingGoesOnWhenAVisitCannotBeNoted(t *testing.T) {
	site := sitetest.New(t)
	player := site.Browser()
	slate := player.Post("/jass").OK().Path
	if err := site.Store.Exec(t.Context(), "CREATE TRIGGER full BEFORE UPDATE ON players BEGIN SELECT raise(FAIL, 'disk full'); END"); err != nil {
		t.Fatal(err)
	}
	site.Advance(48 * time.Hour)
	player.Get("/").OK()
	player.Get(slate).OK()
}

func TestDatesAreTheReadersOwn(t *testing.T) {
	site := sitetest.New(t)
	site.Advance(14 * time.Hour) // 2 in the morning of the 15th in Greenwich
	player := site.Browser()
	game := player.Post("/cotuong/games", "opponent", "human").OK().Path
	player.Post(game+"/moves", "move", "h2e2").OK()
	player.Cookies["zone"] = "America/Los_Angeles"
	if shown := player.Get("/account/games").Text("main time"); !strings.Contains(shown, "2026-03-14") {
		t.Errorf("the list says %s", shown)
	}
	if record := player.Get(game + "/record").Body; !strings.Contains(record, "2026.03.14") {
		t.Errorf("the record is %s", record)
	}
}
