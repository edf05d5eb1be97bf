-- The tally is counted from an index, and no longer cached.
DROP TRIGGER tally_after_insert;
DROP TRIGGER tally_after_update;
DROP TRIGGER tally_after_delete;
DROP TABLE tally;

CREATE INDEX like_games ON games
    (digits, zero, outcome, (origin IN ('random', 'daily') AND hints = 0 AND NOT is_repeat), length(guesses));

-- With these, the menu reads only the latest records.
CREATE INDEX duels_by_date ON duels (started_at);
CREATE INDEX puzzles_by_date ON puzzles (started_at);
CREATE INDEX draws_by_team ON races (team) WHERE team IS NOT NULL;
CREATE INDEX undrawn_seals ON seals (state, evening) WHERE state != 'drawn';

-- From this format, a setting's value is JSON, and a team's usual draws are a list in JSON. The column of rituals is
-- emptied. A winner can also have been replaced for a cause that is unstated.
ALTER TABLE teams ADD COLUMN usual_draws TEXT;

-- Where the groups were asked for by their size. The column of groups still says how many there were.
ALTER TABLE races ADD COLUMN group_size INTEGER;
ALTER TABLE seals ADD COLUMN group_size INTEGER;
UPDATE races SET group_size = length(names) - length(replace(names, char(10), '')) + 1 WHERE groups = 1;
UPDATE seals SET group_size = length(names) - length(replace(names, char(10), '')) + 1 WHERE groups = 1;
