// Package games is what the handlers of the dice room share.
package games

import (
	"encoding/json"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/room"
	"parlour/handlers/web"
	"parlour/models/dice"
	"parlour/models/refusal"
)

// Deps is what each of them is made from.
type Deps struct {
	room.Deps
	Dice  dice.Roller  // on the server, every roll adds to Faces
	Faces dice.AllTime // nil in the pack
	// OpenTable answers, for each game, a form that asks for a table. It is empty in the pack.
	OpenTable map[string]echo.HandlerFunc
}

// Kinds name the documents of the two games.
var Kinds = []string{"yahtzee", "decathlon"}

// LastParty is the party of the game that the player last played, or one anonymous player.
// Both games keep their party in the field "names" of a move.
func LastParty(c echo.Context, deps Deps) (dice.Names, error) {
	names, latest := dice.Names{""}, int64(-1)
	for _, kind := range Kinds {
		docs, err := deps.Store.Heads(c.Request().Context(), web.Player(c), kind, 1)
		if err != nil {
			return nil, err
		}
		if len(docs) == 0 || docs[0].UpdatedMs <= latest {
			continue
		}
		doc, err := deps.Store.Document(c.Request().Context(), docs[0].ID)
		if err != nil {
			return nil, err
		}
		for _, stored := range slices.Backward(doc.Moves) {
			var move struct{ Names dice.Names }
			if json.Unmarshal(stored.Data, &move) == nil && move.Names.Check() == nil {
				names, latest = move.Names, docs[0].UpdatedMs
				break
			}
		}
	}
	return names, nil
}

// TableInstead answers a form that asks for a table, or returns the refusal for the menu to show.
func TableInstead(c echo.Context, deps Deps, game string) error {
	if open := deps.OpenTable[game]; open != nil {
		return open(c)
	}
	return refusal.New("dicegame.table_offline")
}

// ReadParty reads the names in the form that starts a game.
func ReadParty(c echo.Context) (dice.Names, error) { return dice.ReadNames(c.FormValue) }
