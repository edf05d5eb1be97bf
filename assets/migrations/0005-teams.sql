CREATE TABLE teams (
    number  INTEGER PRIMARY KEY,
    name    TEXT NOT NULL UNIQUE,
    members TEXT NOT NULL               -- one a line, with any earlier spellings after tabs
) STRICT;

ALTER TABLE races ADD COLUMN title  TEXT;
ALTER TABLE races ADD COLUMN team   TEXT;       -- a name, which outlasts the team
ALTER TABLE races ADD COLUMN cycle  TEXT;       -- starts or goes-on, for a draw without repeats
ALTER TABLE races ADD COLUMN groups INTEGER;    -- how many an order was dealt into

CREATE INDEX team_draws ON races (started_at) WHERE team IS NOT NULL;
