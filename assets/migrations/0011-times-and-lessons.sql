-- How long a puzzle was on the screen. Older puzzles were not timed.
ALTER TABLE puzzles ADD COLUMN seconds INTEGER;

CREATE INDEX daily_puzzles ON puzzles (name) WHERE source = 'daily';

-- From this format, a lesson's name is its technique and then its seed, since a lesson can get a better puzzle. A memo
-- is twice as long while a supposition is open. A duel's foul can also be 'left' or 'withheld'.
