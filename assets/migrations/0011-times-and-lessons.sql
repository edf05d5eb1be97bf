-- How long a puzzle was on the screen. Older puzzles were not timed.
ALTER TABLE puzzles ADD COLUMN seconds INTEGER;

CREATE INDEX daily_puzzles ON puzzles (name) WHERE source = 'daily';

-- From this format, a lesson's name is its technique and then its seed, since a lesson can get a better puzzle.
UPDATE puzzles SET name = name || ' ' || CASE name
    WHEN 'hits' THEN 'lesson87'
    WHEN 'strikes' THEN 'lesson172'
    WHEN 'one-place-left' THEN 'lesson1027'
    WHEN 'one-from-each' THEN 'lesson73'
    WHEN 'not-both' THEN 'lesson122'
    WHEN 'counting' THEN 'lesson843'
    ELSE 'lesson1678'
END WHERE source = 'lesson';

-- A memo is twice as long while a supposition is open. A duel's foul can also be 'left'.
