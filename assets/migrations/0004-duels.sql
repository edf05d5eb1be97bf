-- Side 0 is the player, or the first friend. From this format, a game's origin can also be 'challenge'.
CREATE TABLE duels (
    number        INTEGER PRIMARY KEY,
    id            INTEGER NOT NULL,     -- random; shared where two copies played one duel differently
    digits        INTEGER NOT NULL,
    zero          TEXT    NOT NULL,
    against       TEXT    NOT NULL,     -- rookie, regular, ace or friend
    names         TEXT,                 -- the friends', one a line
    seed          TEXT    NOT NULL,
    first         INTEGER NOT NULL,     -- the side that started
    secrets       TEXT    NOT NULL,     -- what each side hides, separated by a space
    turns         TEXT    NOT NULL,     -- both sides' guesses in the order played, separated by spaces
    resigned      INTEGER,              -- the side that gave up
    player_memo   BLOB    NOT NULL,     -- as in games
    rival_memo    BLOB    NOT NULL,
    started_at    INTEGER NOT NULL
) STRICT;

CREATE INDEX duels_by_id ON duels (id);

ALTER TABLE games ADD COLUMN to_beat INTEGER;   -- the attempts of whoever sent the challenge
