ALTER TABLE races ADD COLUMN evening INTEGER;   -- for a later prize, the id of the evening's first
ALTER TABLE races ADD COLUMN strikes TEXT;      -- a line each: the car struck, its stand-in, and absent or had-won
ALTER TABLE races ADD COLUMN key     TEXT;      -- with the word, what the seed of a sealed draw was made from
ALTER TABLE races ADD COLUMN word    TEXT;

CREATE INDEX prizes ON races (evening) WHERE evening IS NOT NULL;

-- A line for each title: the title, what is wanted, the count, 1 for no repeats, and the speed, with tabs between.
ALTER TABLE teams ADD COLUMN rituals TEXT;

-- Every draw that was sealed on the full screen. Columns that races has too mean the same.
CREATE TABLE seals (
    number     INTEGER PRIMARY KEY,
    id         INTEGER NOT NULL,
    state      TEXT    NOT NULL,        -- waiting, drawn or abandoned
    key        TEXT    NOT NULL,
    names      TEXT    NOT NULL,
    rounds     INTEGER NOT NULL,
    pick       TEXT    NOT NULL,
    count      INTEGER NOT NULL,
    title      TEXT,
    team       TEXT,
    cycle      TEXT,
    groups     INTEGER,
    evening    INTEGER,
    started_at INTEGER NOT NULL
) STRICT;

CREATE INDEX seals_by_id ON seals (id);
