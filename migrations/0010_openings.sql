-- Set from before a game's thread is asked for until it is known, so that a second attempt looks for the first's.
ALTER TABLE games ADD COLUMN is_opening INTEGER NOT NULL DEFAULT 0;
-- The newest channel that the game has been played in. A thread that is found must be newer.
ALTER TABLE games ADD COLUMN last_channel INTEGER NOT NULL DEFAULT 0;
