package cotuong

import "parlour/handlers/room"

func (*handlers) addRatings(*room.Room, room.Deps) {}
