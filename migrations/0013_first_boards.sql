-- Set until a game's first board has been posted. Its clock stands meanwhile.
ALTER TABLE games ADD COLUMN awaits_board INTEGER NOT NULL DEFAULT 0;
