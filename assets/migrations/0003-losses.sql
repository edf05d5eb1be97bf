-- How many guesses a game lost against best play. It is only a cache, of what takes the solver a while.
CREATE TABLE losses (
    id      INTEGER NOT NULL,
    guesses TEXT    NOT NULL,           -- with the id, as in games
    lost    REAL    NOT NULL,
    PRIMARY KEY (id, guesses)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER losses_after_delete AFTER DELETE ON games
BEGIN DELETE FROM losses WHERE id = old.id AND guesses = old.guesses; END;
