-- From this format, a duel can be against 'live'. Its names are the player's and the rival's, and its secrets lack the
-- rival's until that has been opened.
ALTER TABLE duels ADD COLUMN scores TEXT;   -- what a live rival said of each of the player's guesses: strikes and balls
ALTER TABLE duels ADD COLUMN foul   TEXT;   -- wrong-score, illegal-secret, changed-secret or unopened
