-- Migrations are append-only: a released file never changes.

CREATE TABLE games (
    number     INTEGER PRIMARY KEY,
    id         INTEGER NOT NULL,        -- random; shared where two copies played one game differently
    digits     INTEGER NOT NULL,
    zero       TEXT    NOT NULL,
    secret     TEXT    NOT NULL,
    origin     TEXT    NOT NULL,        -- random, chosen-seed, set-secret or daily
    seed       TEXT,
    daily      TEXT,                    -- the date whose number this is
    started_on TEXT,                    -- the player's local date when a daily began
    started_at INTEGER NOT NULL,        -- Unix seconds
    guesses    TEXT    NOT NULL,        -- separated by spaces
    outcome    TEXT    NOT NULL,        -- won, gave-up or unfinished
    hints      INTEGER NOT NULL,
    memo       BLOB    NOT NULL,        -- little-endian 16-bit rows
    is_repeat  INTEGER NOT NULL         -- another game revealed this secret first
) STRICT;

CREATE INDEX games_by_id ON games (id);
CREATE INDEX unfinished_games ON games (number) WHERE outcome = 'unfinished';
CREATE INDEX daily_games ON games (daily) WHERE daily IS NOT NULL;

CREATE TABLE races (
    number     INTEGER PRIMARY KEY,
    id         INTEGER NOT NULL UNIQUE,
    names      TEXT    NOT NULL,        -- one a line
    rounds     INTEGER NOT NULL,
    seed       TEXT,
    rolls      TEXT,                    -- fixed dice, in place of a seed
    pick       TEXT,                    -- first, last or order; null for a race
    distances  TEXT    NOT NULL,        -- separated by spaces
    winners    TEXT    NOT NULL,        -- indices into names, separated by spaces
    started_at INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
