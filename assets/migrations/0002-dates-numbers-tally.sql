-- Lists and trends follow the dates played, which an import can put out of step with the numbers.
CREATE INDEX games_by_date ON games (started_at);
CREATE INDEX games_by_rules ON games (digits, zero, started_at);
CREATE INDEX races_by_date ON races (started_at);

-- The highest number that was ever deleted from each table, so that no number is given twice.
CREATE TABLE retired_numbers (
    name   TEXT PRIMARY KEY,
    number INTEGER NOT NULL
) STRICT;

-- What all the games add up to, as one row of JSON. It is only a cache: any change to the games empties it.
CREATE TABLE tally (
    counts TEXT NOT NULL
) STRICT;

CREATE TRIGGER tally_after_insert AFTER INSERT ON games BEGIN DELETE FROM tally; END;
CREATE TRIGGER tally_after_update AFTER UPDATE ON games BEGIN DELETE FROM tally; END;
CREATE TRIGGER tally_after_delete AFTER DELETE ON games BEGIN DELETE FROM tally; END;
