-- `white` and `black` are teams, as JSON. `moves` are in coordinates, with spaces between them.
CREATE TABLE vote_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    organiser INTEGER NOT NULL REFERENCES players,
    ruleset INTEGER NOT NULL REFERENCES rulesets,
    start TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    turn_time INTEGER NOT NULL,
    -- A choice with this many votes, and more than any other, is played at once.
    quorum INTEGER,
    moves TEXT NOT NULL DEFAULT '',
    -- It counts the votes that have been held, of which one move can take several.
    ballot INTEGER NOT NULL DEFAULT 0,
    deadline INTEGER NOT NULL,
    -- Whether this turn's last ballot decided nothing.
    is_extended INTEGER NOT NULL DEFAULT 0,
    -- The number of moves that had been played when a draw was offered.
    draw_offer INTEGER,
    ending TEXT,
    white_won INTEGER,
    -- As in `games`, for fair play.
    placement TEXT,
    in_opening INTEGER NOT NULL DEFAULT 0,
    -- The tally's message and its ballot. `revision` grows with each change, after which the worker looks at `due`.
    message INTEGER,
    message_ballot INTEGER,
    revision INTEGER NOT NULL DEFAULT 0,
    due INTEGER
) STRICT;
CREATE INDEX vote_games_by_server ON vote_games (server);
CREATE INDEX vote_games_by_organiser ON vote_games (organiser);
CREATE INDEX vote_games_by_due ON vote_games (due) WHERE due IS NOT NULL;
CREATE INDEX vote_games_by_placement ON vote_games (placement, in_opening) WHERE placement IS NOT NULL;

-- A member's side is fixed for the game. `choice` is their vote in the open ballot, and `turn` orders those by when
-- they were cast. `matches` counts their votes for the move that was then played.
CREATE TABLE voters (
    game INTEGER NOT NULL REFERENCES vote_games ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players,
    is_white INTEGER NOT NULL,
    choice TEXT,
    turn INTEGER NOT NULL DEFAULT 0,
    matches INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX voters_by_player ON voters (player);
