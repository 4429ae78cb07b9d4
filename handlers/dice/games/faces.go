package games

import (
	"encoding/json"
	"slices"

	"github.com/labstack/echo/v4"

	"parlour/handlers/solo"
	"parlour/handlers/web"
	"parlour/models/dice"
	"parlour/models/saved"
)

// CountFaces adds the dice of the player's games to counts. Yahtzee keeps a move's
// new faces in the field "thrown", and Decathlon in "dice".
func CountFaces(c echo.Context, deps solo.Deps, counts *dice.Counts) error {
	seen := map[string]bool{} // a copy of a game repeats its moves
	for _, kind := range kinds {
		docs, err := deps.Store.Documents(c.Request().Context(), web.Player(c), kind, saved.MaxDocuments)
		if err != nil {
			return err
		}
		for _, doc := range docs {
			for _, stored := range doc.Moves {
				var move struct{ Thrown, Dice []int }
				if seen[stored.ID] || json.Unmarshal(stored.Data, &move) != nil {
					continue
				}
				seen[stored.ID] = true
				for _, face := range slices.Concat(move.Thrown, move.Dice) {
					counts.Add(6, face, 1)
				}
			}
		}
	}
	return nil
}
