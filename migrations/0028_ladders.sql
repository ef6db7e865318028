-- A server has a ladder for each variant's id, whose first `place` is 1. A member sinks at `due` if they have had no
-- game on it since `active_at`.
CREATE TABLE rungs (
    server INTEGER NOT NULL,
    variant TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    place INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    due INTEGER NOT NULL,
    PRIMARY KEY (server, variant, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX rungs_by_player ON rungs (player);
CREATE INDEX rungs_by_due ON rungs (due);

-- `ended_at` is when its first result moved the ladder.
CREATE TABLE ladder_games (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    server INTEGER NOT NULL,
    variant TEXT NOT NULL,
    challenger INTEGER NOT NULL,
    defender INTEGER NOT NULL,
    ended_at INTEGER
) STRICT;
CREATE INDEX ladder_games_by_ladder ON ladder_games (server, variant, ended_at);

ALTER TABLE games ADD COLUMN on_ladder INTEGER NOT NULL DEFAULT 0;
