-- `line` is a puzzle as `dragonpost puzzles` prints it, and `start` is its FEN. One that came with the program has no
-- `server`. One that was mined from a `game` is for those who may see that game's channel.
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ruleset INTEGER NOT NULL REFERENCES rulesets,
    server INTEGER,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    start TEXT NOT NULL,
    line TEXT NOT NULL,
    rating INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX puzzles_by_ruleset ON puzzles (ruleset, start, coalesce(server, 0));
CREATE INDEX puzzles_by_server ON puzzles (server) WHERE server IS NOT NULL;
CREATE INDEX puzzles_by_game ON puzzles (game) WHERE game IS NOT NULL;

-- `ply` is how much of the solution has been played. `outcome` is settled once, by the first wrong move, hint or finish.
-- `daily` is the post that it was last opened from.
CREATE TABLE puzzle_attempts (
    player INTEGER NOT NULL REFERENCES players,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    ply INTEGER NOT NULL,
    outcome TEXT,
    daily INTEGER REFERENCES daily_puzzles ON DELETE SET NULL,
    -- Orders a player's attempts, by when each was last opened.
    turn INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX attempts_by_puzzle ON puzzle_attempts (puzzle);
CREATE INDEX attempts_by_daily ON puzzle_attempts (daily) WHERE daily IS NOT NULL;

CREATE TABLE solvers (
    player INTEGER PRIMARY KEY REFERENCES players,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    solved INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL
) STRICT;

ALTER TABLE servers ADD COLUMN puzzle_channel INTEGER;

-- `day` counts from 1970, in UTC. `due` is set while the message is yet to be posted, or to be given its new count.
CREATE TABLE daily_puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    day INTEGER NOT NULL,
    puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    message INTEGER,
    due INTEGER,
    UNIQUE (server, day)
) STRICT;
CREATE INDEX daily_by_puzzle ON daily_puzzles (puzzle);
CREATE INDEX daily_by_due ON daily_puzzles (due) WHERE due IS NOT NULL;

-- What idle time has yet to be spent on: finished games, and self-play in a server's own variants.
ALTER TABLE games ADD COLUMN is_mined INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_mine ON games (id) WHERE ending IS NOT NULL AND NOT is_mined;
ALTER TABLE server_variants ADD COLUMN mined_games INTEGER NOT NULL DEFAULT 0;

-- Those who have come to the end of a daily puzzle: by solving it, or by asking for the solution.
CREATE TABLE daily_finishers (
    daily INTEGER NOT NULL REFERENCES daily_puzzles ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    is_solved INTEGER NOT NULL,
    PRIMARY KEY (daily, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX finishers_by_player ON daily_finishers (player);
