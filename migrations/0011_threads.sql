-- Where a challenge was posted, which decides who sees it. `channel` stands in for those that have none.
ALTER TABLE challenges ADD COLUMN origin INTEGER;

-- The threads that games, challenges and tournaments were begun in. A public one is seen by whoever sees `parent`, and
-- a private one has none. Until `is_known`, a row is a channel that the platform has yet to be asked about.
CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    parent INTEGER,
    is_known INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX threads_by_server ON threads (server);
CREATE INDEX unknown_threads ON threads (id) WHERE NOT is_known;

INSERT OR IGNORE INTO threads (id, server)
SELECT parent, server FROM games UNION SELECT channel, server FROM challenges
UNION SELECT channel, server FROM tournaments UNION SELECT parent, server FROM tournaments;
