package dicestore

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"gorm.io/gorm"

	"parlour/models/dice/dicetable"
	"parlour/models/store"
	"parlour/models/table"
)

// PlayerData is the rolls in shared trays.
var PlayerData = []store.PlayerData{
	{
		Table: "dice_tray_rolls", Column: "player_id", Export: "table_id, roll, at_ms", Expand: store.JSONColumn("roll"),
		Merge: store.MergeBy("UPDATE dice_tray_rolls SET player_id = @player WHERE player_id = @guest"),
	},
	{
		Table: "dice_tray_rolls", Column: "host_id", Export: "table_id, number",
		Merge: store.MergeBy("UPDATE dice_tray_rolls SET host_id = @player WHERE host_id = @guest"),
	},
}

// SaveRoll is a tablestore.Hook that adds to a tray's log.
func SaveRoll(tx *gorm.DB, game table.Game, now time.Time) error {
	tray := game.(*dicetable.Tray)
	roll := tray.Rolled
	if roll == nil {
		return nil
	}
	text, err := json.Marshal(roll)
	if err != nil {
		return err
	}
	const insert = `INSERT INTO dice_tray_rolls (table_id, number, player_id, host_id, secret, roll, at_ms)
		VALUES (?, ?, ?, (SELECT id FROM players WHERE id = ? AND ?), ?, ?, ?)`
	return tx.Exec(insert, tray.ID, roll.Number, roll.Player, tray.Master(), roll.Secret, roll.Secret, string(text), now.UnixMilli()).Error
}

// TrayLog lists the rolls up to a number, the newest first. Of one that is secret from the viewer it reads only who made it, and when.
func (s *Store) TrayLog(ctx context.Context, id, viewer string, upTo, limit int) (log []dicetable.Roll, err error) {
	const query = `SELECT number, player_id, secret, at_ms, CASE WHEN NOT secret OR player_id = ? OR host_id = ? THEN roll ELSE '{}' END
		FROM dice_tray_rolls WHERE table_id = ? AND number <= ? ORDER BY number DESC LIMIT ?`
	var row dicetable.Roll
	var atMs int64
	var text []byte
	_, failure := store.Query(s.db.Read(ctx), query, []any{viewer, viewer, id, upTo, limit}, []any{&row.Number, &row.Player, &row.Secret, &atMs, &text}, func() {
		roll := row
		roll.At, err = time.UnixMilli(atMs), cmp.Or(err, json.Unmarshal(text, &roll))
		log = append(log, roll)
	})
	return log, cmp.Or(failure, err)
}
