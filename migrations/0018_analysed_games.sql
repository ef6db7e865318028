-- The game that a board was opened from. It may have been purged since.
ALTER TABLE analyses ADD COLUMN game INTEGER;
