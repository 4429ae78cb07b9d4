package dice

import (
	"parlour/handlers/dice/games"
	"parlour/handlers/room"
)

func addOnline(*room.Room, *games.Deps) {}
