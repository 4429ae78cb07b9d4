-- +goose Up
-- A table has a code for as long as people may want to come to it.
ALTER TABLE tables ADD COLUMN code TEXT NOT NULL DEFAULT '';
UPDATE tables SET code =
    substr('34679ACDEFGHJKMNPRTUWXY', floor(random() * 23)::int + 1, 1) ||
    substr('34679ACDEFGHJKMNPRTUWXY', floor(random() * 23)::int + 1, 1) ||
    substr('34679ACDEFGHJKMNPRTUWXY', floor(random() * 23)::int + 1, 1) ||
    substr('34679ACDEFGHJKMNPRTUWXY', floor(random() * 23)::int + 1, 1) ||
    substr('34679ACDEFGHJKMNPRTUWXY', floor(random() * 23)::int + 1, 1) ||
    substr('34679ACDEFGHJKMNPRTUWXY', floor(random() * 23)::int + 1, 1)
WHERE stage <> 'over';
CREATE INDEX tables_by_code ON tables (code) WHERE code <> '';

-- The names that a player typed for their seats, as JSON. They are here so that they go with the player.
ALTER TABLE table_seats ADD COLUMN names TEXT NOT NULL DEFAULT '';

ALTER TABLE updown_emotes RENAME TO table_emotes;

CREATE TABLE dice_tray_rolls (
    table_id  TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number    BIGINT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- The host, if the roll is secret: the one other player who sees it.
    host_id   TEXT REFERENCES players (id) ON DELETE SET NULL,
    secret    BOOLEAN NOT NULL,
    roll      TEXT NOT NULL,
    at_ms     BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE INDEX dice_tray_rolls_by_player ON dice_tray_rolls (player_id);
CREATE INDEX dice_tray_rolls_by_host ON dice_tray_rolls (host_id);

-- A player's rating after each rated game. The newest row of a kind is the present one.
CREATE TABLE ratings (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    number     BIGINT NOT NULL,
    game_id    TEXT NOT NULL,
    points     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    at_ms      BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind, number)
);

CREATE TABLE push_subscriptions (
    endpoint   TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    language   TEXT NOT NULL,
    origin     TEXT NOT NULL,
    turns      BOOLEAN NOT NULL,
    news       BOOLEAN NOT NULL,
    created_ms BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player_id);

-- The posts that a server has taken upon itself to push.
CREATE TABLE pushed_posts (
    post_id TEXT PRIMARY KEY
);
