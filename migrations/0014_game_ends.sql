-- When a game ended. For those that already have, the last move is the best that is known.
ALTER TABLE games ADD COLUMN ended_wall INTEGER;
UPDATE games SET ended_wall = coalesce((SELECT max(played_wall) FROM moves WHERE game = games.id), started_wall)
WHERE ending IS NOT NULL;
