-- Every line that has been tried, as JSON. Until that is first written, the tree is the one line in `moves`.
ALTER TABLE analyses ADD COLUMN tree TEXT;
-- The game whose moves are its main line. A player has one such tree for a game.
ALTER TABLE analyses ADD COLUMN follows INTEGER REFERENCES games ON DELETE CASCADE;
CREATE UNIQUE INDEX analyses_by_game ON analyses (follows, player) WHERE follows IS NOT NULL;
