package shopstore

import (
	"context"
	"time"

	"gorm.io/gorm"

	"parlour/models/refusal"
	"parlour/models/store"
	"parlour/models/updown/shop"
)

type ledgerRow struct {
	PlayerID        string
	Line            int
	Kind            shop.Kind
	Reference, Item string
	Amount, Balance int
	CreatedMs       int64
}

func (ledgerRow) TableName() string { return "diamond_ledger" }

func (r ledgerRow) entry() shop.Entry {
	return shop.Entry{
		Line: r.Line, Kind: r.Kind, Reference: r.Reference, Item: r.Item,
		Amount: r.Amount, Balance: r.Balance, At: time.UnixMilli(r.CreatedMs).UTC(),
	}
}

// Diamonds is a player's balance. It is below zero after a refund of Diamonds that were spent.
func (s *Store) Diamonds(ctx context.Context, player string) (int, error) {
	last, err := lastLedgerLine(s.db.Read(ctx), player)
	return last.Balance, err
}

// Ledger lists a player's newest lines before that one, or of all for 0.
func (s *Store) Ledger(ctx context.Context, player string, before, limit int) ([]shop.Entry, error) {
	query := s.db.Read(ctx).Where("player_id = ?", player).Order("line DESC").Limit(limit)
	if before > 0 {
		query = query.Where("line < ?", before)
	}
	var rows []ledgerRow
	err := query.Find(&rows).Error
	entries := make([]shop.Entry, len(rows))
	for i, row := range rows {
		entries[i] = row.entry()
	}
	return entries, err
}

func lastLedgerLine(db *gorm.DB, player string) (shop.Entry, error) {
	var row ledgerRow
	err := db.Where("player_id = ?", player).Order("line DESC").Limit(1).Find(&row).Error
	return row.entry(), err
}

// A ledger is one player's, and other transactions wait for it until this one ends.
type ledger struct {
	tx     *gorm.DB
	player string
	last   shop.Entry
}

// lockLedger queues up on the player's row. The ledger's keys would refuse a writer who did not.
func lockLedger(tx *gorm.DB, player string) (*ledger, error) {
	if err := store.OrElse(tx.Exec("UPDATE players SET created_ms = created_ms WHERE id = ?", player), refusal.ErrNotFound); err != nil {
		return nil, err
	}
	last, err := lastLedgerLine(tx, player)
	return &ledger{tx: tx, player: player, last: last}, err
}

// has reports whether a cause has its line already.
func (p *ledger) has(kind shop.Kind, reference string) (bool, error) {
	var lines int64
	err := p.tx.Model(&ledgerRow{}).Where("player_id = ? AND kind = ? AND reference = ?", p.player, kind, reference).Count(&lines).Error
	return lines > 0, err
}

// add is the only way in which Diamonds come or go.
func (p *ledger) add(entry shop.Entry) (err error) {
	if entry, err = entry.After(p.last); err != nil {
		return err
	}
	p.last = entry
	return p.tx.Create(&ledgerRow{
		PlayerID: p.player, Line: entry.Line, Kind: entry.Kind, Reference: entry.Reference, Item: entry.Item,
		Amount: entry.Amount, Balance: entry.Balance, CreatedMs: time.Now().UnixMilli(),
	}).Error
}
