-- Sign-in links, and the sessions of the browsers that have used one.
CREATE TABLE web_tokens (
    -- SHA-256 of the token, in hex. The token itself is stored nowhere.
    hash TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    is_session INTEGER NOT NULL,
    expires_wall INTEGER NOT NULL,
    -- Where the link was asked for, which is where a game that the browser begins is posted.
    server INTEGER,
    channel INTEGER
) STRICT;
CREATE INDEX web_tokens_by_player ON web_tokens (player, is_session, expires_wall);
CREATE INDEX web_tokens_by_expiry ON web_tokens (expires_wall);

-- Whether a player has a session. It is kept in their row, so that posting a board needs no further query.
ALTER TABLE players ADD COLUMN has_browser INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER session_added AFTER INSERT ON web_tokens WHEN new.is_session BEGIN
    UPDATE players SET has_browser = 1 WHERE id = new.player;
END;
CREATE TRIGGER session_removed AFTER DELETE ON web_tokens WHEN old.is_session BEGIN
    UPDATE players SET has_browser = EXISTS (SELECT 1 FROM web_tokens WHERE player = old.player AND is_session)
    WHERE id = old.player;
END;

-- Others' games that a member opened from the chat while they could see them.
CREATE TABLE watchers (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    UNIQUE (player, game)
) STRICT;
CREATE INDEX watchers_by_game ON watchers (game);
