package storetest

import (
	"slices"

	"parlour/models/cotuong"
	"parlour/models/store"
	"parlour/models/store/accountstore"
	"parlour/models/store/adminstore"
	"parlour/models/store/classroomstore"
	"parlour/models/store/dicestore"
	"parlour/models/store/fairplaystore"
	"parlour/models/store/newsstore"
	"parlour/models/store/rankingstore"
	"parlour/models/store/savedstore"
	"parlour/models/store/shopstore"
	"parlour/models/store/tablestore"
	"parlour/models/store/updownstore"
	"parlour/models/table"
	"parlour/models/updown"
)

// Embedded types need different names.
type (
	accounts   = accountstore.Store
	admins     = adminstore.Store
	classrooms = classroomstore.Store
	dice       = dicestore.Store
	fairPlay   = fairplaystore.Store
	news       = newsstore.Store
	rankings   = rankingstore.Store
	documents  = savedstore.Store
	shopping   = shopstore.Store
	tables     = tablestore.Store
	upAndDown  = updownstore.Store
)

// Store is every area's store on one database, so that a test can arrange and inspect anything.
type Store struct {
	*store.DB
	*accounts
	*admins
	*classrooms
	*dice
	*fairPlay
	*news
	*rankings
	*documents
	*shopping
	*tables
	*upAndDown
}

// Stores puts them together as the site does.
func Stores(db *store.DB) *Store {
	s := &Store{
		db, accountstore.New(db), adminstore.New(db), classroomstore.New(db), dicestore.New(db), fairplaystore.New(db), newsstore.New(db),
		rankingstore.New(db), savedstore.New(db), shopstore.New(db), tablestore.New(db), updownstore.New(db),
	}
	s.AddKind(updown.Kind, func() table.Game { return new(updown.Table) })
	s.AddKind(cotuong.MatchKind, func() table.Game { return new(cotuong.Match) })
	s.AddHook(updown.Kind, updownstore.SaveEffects)
	s.Include(slices.Concat(savedstore.PlayerData, s.PlayerData(), classroomstore.PlayerData,
		updownstore.PlayerData, rankingstore.PlayerData, shopstore.PlayerData, fairplaystore.PlayerData)...)
	return s
}
