CREATE TABLE puzzles (
    number      INTEGER PRIMARY KEY,
    id          INTEGER NOT NULL,   -- random; shared where two copies went on with one puzzle differently
    level       INTEGER NOT NULL,
    source      TEXT    NOT NULL,   -- seed, daily, lesson or game
    name        TEXT    NOT NULL,   -- by source: the seed, the date, the technique, or the game's id
    digits      INTEGER NOT NULL,
    zero        TEXT    NOT NULL,
    clues       TEXT    NOT NULL,   -- such as 123:1s0b, separated by spaces
    answer      TEXT    NOT NULL,
    answers     TEXT    NOT NULL,   -- those that were given, separated by spaces
    hints       TEXT    NOT NULL,   -- the technique of each, separated by spaces
    gave_up     INTEGER NOT NULL,
    memo        BLOB    NOT NULL,   -- as in games
    started_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX puzzles_by_id ON puzzles (id);
