//go:build !js

package dice

import (
	"parlour/handlers/dice/games"
	"parlour/handlers/room"
	"parlour/models/store/dicestore"
)

func faceStore(deps room.Deps) games.FaceStore { return dicestore.New(deps.DB) }
