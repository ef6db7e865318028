ALTER TABLE games ADD COLUMN has_computer INTEGER NOT NULL DEFAULT 0;
UPDATE games SET has_computer = 1
WHERE white IN (SELECT id FROM players WHERE level IS NOT NULL) OR black IN (SELECT id FROM players WHERE level IS NOT NULL);
