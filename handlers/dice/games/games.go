// Package games is what the handlers of Yahtzee and Decathlon do alike.
package games

import (
	"encoding/json"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/dice"
)

var kinds = []string{"yahtzee", "decathlon"}

// LastParty is the party of the game that the player last played, or one anonymous player.
// Both games keep their party in the field "names" of a move.
func LastParty(c echo.Context, deps solo.Deps) (dice.Names, error) {
	names, latest := dice.Names{""}, int64(-1)
	for _, kind := range kinds {
		docs, err := deps.Store.Documents(c.Request().Context(), web.Player(c), kind, 1)
		if err != nil {
			return nil, err
		}
		if len(docs) == 0 || docs[0].UpdatedMs <= latest {
			continue
		}
		for _, stored := range slices.Backward(docs[0].Moves) {
			var move struct{ Names dice.Names }
			if json.Unmarshal(stored.Data, &move) == nil && move.Names.Check() == nil {
				names, latest = move.Names, docs[0].UpdatedMs
				break
			}
		}
	}
	return names, nil
}

// ReadParty reads the names in the form that starts a game.
func ReadParty(c echo.Context) (dice.Names, error) { return dice.ReadNames(c.FormValue) }
