//go:build !js

package room

import (
	"parlour/models/store"
	"parlour/models/store/accountstore"
	"parlour/models/store/tablestore"
)

// Server is for rooms that have queries of their own. They keep those in a file that the offline pack leaves out.
type Server struct {
	DB         *store.DB
	Accounts   *accountstore.Store
	TableStore *tablestore.Store
	BaseURL    string // how the world reaches the site, if the owner said so
}

// PlayerData is a column that refers to a player.
type PlayerData = store.PlayerData
