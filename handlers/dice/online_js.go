package dice

import (
	"parlour/handlers/dice/games"
	"parlour/handlers/room"
)

func faceStore(room.Deps) games.FaceStore { return nil }
