ALTER TABLE races ADD COLUMN try       INTEGER;     -- which try of its day a draw was, from 1
ALTER TABLE races ADD COLUMN is_replay INTEGER;     -- that try had been drawn before
ALTER TABLE races ADD COLUMN owed      TEXT;        -- those picked without racing, one a line; strikes count them after names
ALTER TABLE races ADD COLUMN left_out  TEXT;        -- those who were listed and took no part, one a line
ALTER TABLE races ADD COLUMN is_of_earlier_team INTEGER;    -- its team was deleted, and another has taken the name

ALTER TABLE seals ADD COLUMN owed     TEXT;
ALTER TABLE seals ADD COLUMN left_out TEXT;
ALTER TABLE seals ADD COLUMN ended_at INTEGER;      -- when it was drawn or abandoned

-- The list of an evening of prizes, once it differs from what its prizes show.
CREATE TABLE guest_lists (
    number  INTEGER PRIMARY KEY,
    evening INTEGER NOT NULL UNIQUE,    -- the id of its first prize
    members TEXT    NOT NULL,           -- as in teams
    absent  TEXT                        -- one a line
) STRICT;

CREATE TRIGGER guests_after_delete AFTER DELETE ON races
BEGIN
    DELETE FROM guest_lists WHERE evening = coalesce(old.evening, old.id)
        AND NOT EXISTS (SELECT 1 FROM races WHERE id = guest_lists.evening OR evening = guest_lists.evening);
END;

-- From this format, a puzzle's source can be 'chosen-seed', and 'seed' is the ladder's.
ALTER TABLE puzzles ADD COLUMN started_on TEXT;     -- the player's local date

-- Earlier formats did not say which losses were only estimates, so all are worked out again.
DELETE FROM losses;
ALTER TABLE losses ADD COLUMN is_proven INTEGER NOT NULL DEFAULT 0;
