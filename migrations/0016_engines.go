package migrations

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// object is JSON whose other fields must pass through untouched.
type object map[string]json.RawMessage

// conversion remembers its first error, so that the steps read as a list.
type conversion struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

// convertToEngines turns documents' moves into rows, and Up and Down's tables and Cờ tướng's games by link into tables.
func convertToEngines(ctx context.Context, tx *sql.Tx) error {
	c := &conversion{ctx: ctx, tx: tx}
	c.each("documents", "moves", c.document)
	c.exec("INSERT INTO document_totals (owner, kind, version, bytes) SELECT owner, kind, sum(version), sum(bytes + 4096) FROM documents GROUP BY owner, kind")
	c.each("table_results", "record", func(id string, record []byte) {
		c.exec("UPDATE table_results SET record = $1 WHERE id = $2", string(c.updownGame(record)), id)
	})
	c.each("tables", "state", c.updownTable)
	c.each("cotuong_matches", "state", c.match)
	return c.err
}

// each reads a page of ids at a time, so that memory does not grow with the table.
func (c *conversion) each(table, column string, convert func(id string, text []byte)) {
	for last, more := "", true; more && c.err == nil; {
		var ids []string
		rows, err := c.tx.QueryContext(c.ctx, "SELECT id FROM "+table+" WHERE id > $1 ORDER BY id LIMIT 1000", last)
		if err != nil {
			c.err = err
			return
		}
		for rows.Next() {
			c.fail(rows.Scan(&last))
			ids = append(ids, last)
		}
		c.fail(errors.Join(rows.Err(), rows.Close()))
		for _, id := range ids {
			var text []byte
			c.fail(c.tx.QueryRowContext(c.ctx, "SELECT "+column+" FROM "+table+" WHERE id = $1", id).Scan(&text))
			if convert(id, text); c.err != nil {
				c.err = fmt.Errorf("%s %s: %w", table, id, c.err)
				return
			}
		}
		more = len(ids) > 0
	}
}

func (c *conversion) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *conversion) exec(statement string, args ...any) {
	if c.err == nil {
		_, c.err = c.tx.ExecContext(c.ctx, statement, args...)
	}
}

func (c *conversion) decode(text []byte, into any) {
	if len(text) > 0 {
		c.fail(json.Unmarshal(text, into))
	}
}

func (c *conversion) encode(value any) json.RawMessage {
	text, err := json.Marshal(value)
	c.fail(err)
	return text
}

func (c *conversion) document(id string, text []byte) {
	var moves []struct {
		ID   string
		At   int64
		Data json.RawMessage
	}
	c.decode(text, &moves)
	size := 0
	for i, move := range moves {
		c.exec("INSERT INTO document_moves (document_id, number, id, at_ms, data) VALUES ($1, $2, $3, $4, $5)", id, i+1, move.ID, move.At, string(move.Data))
		size += 53 + len(move.Data)
	}
	c.exec("UPDATE documents SET bytes = $1 WHERE id = $2", size, id)
}

// unnamed takes the chosen names out of a list of players. They are looked up from now on.
func (c *conversion) unnamed(list json.RawMessage) (players []object) {
	c.decode(list, &players)
	for _, player := range players {
		var name string
		c.decode(player["nickname"], &name)
		name, _, _ = strings.Cut(name, ":")
		player["nickname"] = c.encode(name)
	}
	return players
}

func (c *conversion) updownGame(text []byte) json.RawMessage {
	game := object{}
	c.decode(text, &game)
	game["lives"] = c.encode(c.unnamed(game["lives"]))
	return c.encode(game)
}

func (c *conversion) updownTable(id string, text []byte) {
	var old struct {
		Phase    string
		Settings struct {
			Seats, Seconds int
			Public         bool
			Name           string
			NoSpecials     bool `json:"no_specials"`
		}
		Round struct {
			Token  string
			Opened time.Time
		}
	}
	state := object{}
	c.decode(text, &old)
	c.decode(text, &state)
	stage, options := "playing", map[string]int{"seconds": old.Settings.Seconds}
	if old.Phase == "waiting" {
		stage = "waiting"
	}
	if old.Settings.NoSpecials {
		options["no_specials"] = 1
	}
	seats, extras := c.unnamed(state["seats"]), map[string]object{}
	for _, seat := range seats {
		var player string
		c.decode(seat["id"], &player)
		extras[player] = object{"entropy": seat["entropy"], "misses": seat["misses"], "entering": seat["entering"]}
		seat["left"] = seat["leaving"]
	}
	for field, value := range map[string]any{
		"stage": stage, "options": options, "capacity": old.Settings.Seats, "public": old.Settings.Public, "name": old.Settings.Name,
		"seats": seats, "sitters": extras, "queue": c.unnamed(state["queue"]), "game": c.updownGame(state["game"]),
	} {
		state[field] = c.encode(value)
	}
	c.exec("UPDATE tables SET stage = $1, options = $2, state = $3, updated_ms = deadline_ms WHERE id = $4", stage, string(c.encode(options)), string(c.encode(state)), id)
	c.exec(`INSERT INTO table_moves (table_id, player_id, choice, at_ms)
		SELECT table_id, player_id, guess, reaction_ms + $1 FROM updown_picks WHERE table_id = $2 AND round = $3`, old.Round.Opened.UnixMilli(), id, old.Round.Token)
	c.exec("DELETE FROM updown_picks WHERE table_id = $1 AND round = $2", id, old.Round.Token)
}

func (c *conversion) match(id string, text []byte) {
	var old struct {
		Record struct{ Ending, Conceded struct{ Result string } }
	}
	state := object{}
	c.decode(text, &old)
	c.decode(text, &state)
	var seats, sides []object
	var host json.RawMessage
	for number, side := range c.unnamed(state["seats"]) {
		sides = append(sides, object{"settings": side["settings"], "asking": side["asking"], "declined": side["declined"]})
		if string(side["player"]) != `""` {
			seats, host = append(seats, object{"id": side["player"], "nickname": side["nickname"], "number": c.encode(number)}), side["player"]
		}
	}
	stage := "playing"
	if len(seats) < 2 {
		stage = "waiting"
	} else if old.Record.Ending.Result+old.Record.Conceded.Result != "" {
		stage = "over"
	}
	table := c.encode(map[string]any{
		"stage": stage, "capacity": 2, "host": host, "seats": seats, "sides": sides, "game": state["record"], "next": state["next"],
	})
	c.exec(`INSERT INTO tables (id, kind, version, deadline_ms, public, players, capacity, stage, updated_ms, state)
		SELECT id, 'cotuong', version, 0, FALSE, $1, 2, $2, updated_ms, $3 FROM cotuong_matches WHERE id = $4`, len(seats), stage, string(table), id)
	c.exec(`INSERT INTO table_seats (table_id, player_id)
		SELECT game.id, players.id FROM cotuong_matches AS game JOIN players ON players.id IN (red, black) WHERE game.id = $1`, id)
}
