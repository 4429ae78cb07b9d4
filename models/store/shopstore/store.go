// Package shopstore keeps Diamonds, what they buy, gifts, vouchers and payments.
package shopstore

import "parlour/models/store"

// Store is the queries of the shop.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db} }

// PlayerData stays with a guest who signs in. Guests have only gifts, which could otherwise be farmed.
var PlayerData = []store.PlayerData{
	{Table: "diamond_ledger", Column: "player_id", Export: "line, kind, item, amount, balance, created_ms"},
	{Table: "owned_items", Column: "player_id", Export: "item, quantity"},
	{Table: "gifts", Column: "player_id", Export: "reason, diamonds, items, created_ms, claimed_ms"},
	{Table: "pack_orders", Column: "player_id", Export: "id, diamonds, price, currency, state, payment_id, created_ms"},
}
