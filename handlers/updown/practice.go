package updown

import (
	"crypto/sha256"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/refusal"
	"parlour/models/updown"
	"parlour/models/updown/practice"
	"parlour/views/ui"
	view "parlour/views/updown"
)

const listedGames = 10

type handlers struct {
	games *solo.Games[practice.Game, practice.Move]
}

// registerPractice adds the practice table, which also runs offline.
func registerPractice(e *echo.Echo, deps solo.Deps) {
	h := handlers{games: solo.New(deps, practice.Rules)}
	e.GET(view.PracticeAddress, h.menu)
	e.POST(view.PracticeAddress, h.deal)
	e.GET(view.PracticeAddress+"/:id", h.show)
	e.POST(view.PracticeAddress+"/:id/play", h.play)
	e.GET(view.PracticeAddress+"/:id/replay", h.replay)
}

func (h handlers) menu(c echo.Context) error {
	games, err := h.games.List(c, listedGames)
	if err != nil {
		return err
	}
	var tables []view.Practice
	for _, game := range games {
		tables = append(tables, table(game, nil))
	}
	return web.Show(c, view.PracticeMenu(tables))
}

// deal shuffles by the move's id, so that a device which repeats a deal gets the server's cards.
// The deck is no secret from the player, whose device must hold it to play offline.
func (h handlers) deal(c echo.Context) error {
	seed := sha256.Sum256([]byte(solo.MoveID(c)))
	game, err := h.games.Create(c, practice.Move{Seed: seed[:]})
	if err != nil {
		return err
	}
	return web.Redirect(c, table(game, nil).Address())
}

func (h handlers) show(c echo.Context) error {
	game, err := h.games.Own(c)
	return web.Respond(c, err, draw(game))
}

func (h handlers) play(c echo.Context) error {
	game, err := h.games.Play(c, func(practice.Game) (practice.Move, error) {
		guess, err := updown.ParseGuess(c.FormValue("card"))
		return practice.Move{Guess: guess}, err
	})
	return web.Respond(c, err, draw(game))
}

func (h handlers) replay(c echo.Context) error {
	game, err := h.games.Own(c)
	if err != nil {
		return err
	}
	if !game.State.Over() {
		return web.Redirect(c, table(game, nil).Address())
	}
	return web.Show(c, view.PracticeReplay(table(game, nil)))
}

func draw(game solo.Loaded[practice.Game]) web.Draw {
	return func(form ui.Form) (web.Screen, error) {
		t := table(game, form.Refusal)
		return web.Screen{Address: t.Address(), Page: view.PracticePage(t), Fragment: view.PracticeTable(t)}, nil
	}
}

func table(game solo.Loaded[practice.Game], refused *refusal.Error) view.Practice {
	return view.Practice{Game: game.State, ID: game.ID, Version: game.Version, Refusal: refused}
}
