-- Whether the players agreed that the engine may help anyone with the game.
ALTER TABLE challenges ADD COLUMN is_assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_assisted INTEGER NOT NULL DEFAULT 0;
