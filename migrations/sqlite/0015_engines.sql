-- +goose Up
-- A saved game's moves are rows, numbered from 1. bytes is what they take as JSON.
ALTER TABLE documents ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

CREATE TABLE document_moves (
    document_id TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    id          TEXT NOT NULL,
    at_ms       INTEGER NOT NULL,
    data        TEXT NOT NULL,
    PRIMARY KEY (document_id, number),
    UNIQUE (id, document_id)
) STRICT;

-- A player's documents of one kind: version grows with every change to any of them, and bytes count against the quota.
CREATE TABLE document_totals (
    owner   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    version INTEGER NOT NULL,
    bytes   INTEGER NOT NULL,
    PRIMARY KEY (owner, kind)
) STRICT;

-- Up and Down's tables become every game's. state is the table as JSON; the other columns repeat what lists need.
ALTER TABLE updown_tables RENAME TO tables;
ALTER TABLE tables RENAME COLUMN seats TO capacity;
ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'updown';
ALTER TABLE tables ADD COLUMN stage TEXT NOT NULL DEFAULT 'waiting';
ALTER TABLE tables ADD COLUMN options TEXT NOT NULL DEFAULT '{}';
ALTER TABLE tables ADD COLUMN updated_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables DROP COLUMN started;
ALTER TABLE tables DROP COLUMN seconds;
ALTER TABLE tables DROP COLUMN no_specials;
CREATE INDEX tables_by_deadline ON tables (deadline_ms) WHERE deadline_ms > 0;
CREATE INDEX tables_open ON tables (kind) WHERE stage <> 'over';
CREATE INDEX tables_by_update ON tables (updated_ms);

ALTER TABLE updown_seats RENAME TO table_seats;

-- The moves of a table's open round, in a game where all move at once.
CREATE TABLE table_moves (
    table_id  TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    choice    TEXT NOT NULL,
    at_ms     INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) STRICT;
CREATE INDEX table_moves_by_player ON table_moves (player_id);

ALTER TABLE updown_games RENAME TO table_results;
ALTER TABLE table_results ADD COLUMN kind TEXT NOT NULL DEFAULT 'updown';

ALTER TABLE players RENAME COLUMN sealed TO cookie_revoked;
ALTER TABLE signin_debts RENAME TO signin_delays;
ALTER TABLE signin_delays RENAME COLUMN debtor TO subject;
ALTER TABLE signin_delays RENAME COLUMN paid_ms TO until_ms;
UPDATE admin_log SET action = 'admin' || substr(action, 5) WHERE action LIKE 'desk.%';

-- expires_ms is now when the pupils' names and results go: 400 days after the last use, or 0 once they have gone.
UPDATE classroom_assignments SET expires_ms = 34560000000 +
    coalesce((SELECT max(active_ms) FROM classroom_pupils WHERE assignment_id = classroom_assignments.id), created_ms);
