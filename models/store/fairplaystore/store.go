// Package fairplaystore keeps what is known about whether players of Up and Down play fair.
package fairplaystore

import "parlour/models/store"

// Store is the queries about fair play.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

// PlayerData stays with a guest who signs in.
var PlayerData = []store.PlayerData{
	{Table: "updown_picks", Column: "player_id", Export: "table_id, round, guess, card, reaction_ms, created_ms"},
	{Table: "fair_standings", Column: "player_id", Export: "judged, picks, flags, exempt"},
	{Table: "fair_flags", Column: "player_id", Export: "judged, picks, created_ms"},
	// Without its time, which would tell the reported player who it was.
	{Table: "fair_reports", Column: "player_id", Export: "'received' AS report, reason"},
	{Table: "fair_reports", Column: "reporter", Export: "'made' AS report, reason, created_ms"},
}
