package room

// Server is empty in the offline pack, which has no database.
type Server struct{}

// PlayerData is too.
type PlayerData struct{}
