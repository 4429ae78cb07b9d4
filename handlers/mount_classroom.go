package handlers

import (
	"io/fs"

	"github.com/labstack/echo/v4"

	"parlour/handlers/classroom"
	"parlour/handlers/cotuong/puzzles"
	"parlour/handlers/dice/yahtzee"
	"parlour/handlers/room"
	"parlour/handlers/searches"
	"parlour/handlers/spinner"
	"parlour/handlers/web"
)

// mountClassroom holds the one list of the kinds of task.
func mountClassroom(e *echo.Echo, config Config, streams *web.Streams, pool *searches.Pool) {
	classroom.Register(e, classroom.Deps{
		Store: config.Store, Streams: streams, Now: config.Now,
		Kinds: []room.TaskKind{
			puzzles.NewTasks(pool),
			spinner.Tasks{File: func(name string) ([]byte, error) { return fs.ReadFile(config.Static, name) }},
			yahtzee.Tasks{},
		},
	})
}
