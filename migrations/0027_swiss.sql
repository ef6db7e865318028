-- A Swiss tournament has `swiss_rounds`, and pairs its next round by `round_ends` at the latest.
ALTER TABLE tournaments ADD COLUMN swiss_rounds INTEGER;
ALTER TABLE tournaments ADD COLUMN round_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN round_ends INTEGER;
-- A FEN, if its games begin from a set position.
ALTER TABLE tournaments ADD COLUMN start TEXT;
-- One with a `first_wall` starts by itself: `edition` months after that, by its `due`. `rotation` holds variants' ids
-- with spaces between them, and `idle_editions` counts those just before it that did not start.
ALTER TABLE tournaments ADD COLUMN first_wall INTEGER;
ALTER TABLE tournaments ADD COLUMN repeats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN rotation TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN idle_editions INTEGER NOT NULL DEFAULT 0;

-- A bye has the same player as White and as Black. A pairing `is_called` a draw if the tournament ended before it did.
ALTER TABLE pairings ADD COLUMN is_called INTEGER NOT NULL DEFAULT 0;
