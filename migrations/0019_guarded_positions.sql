-- Set while people play a game without the engine: the placement and the side to move, as a FEN has them.
-- It is '?' until the bot has replayed a game that began before this column.
ALTER TABLE games ADD COLUMN placement TEXT;
-- Whether that position is a few plies from the usual start.
ALTER TABLE games ADD COLUMN in_opening INTEGER NOT NULL DEFAULT 0;

UPDATE games SET placement = '?' WHERE ending IS NULL AND NOT has_computer;

CREATE INDEX games_by_placement ON games (placement, in_opening) WHERE placement IS NOT NULL;
