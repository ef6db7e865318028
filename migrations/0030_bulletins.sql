ALTER TABLE servers ADD COLUMN results_channel INTEGER;

-- While a server has such a channel: the games that ended by `results_wall` have been posted there, and those that
-- ended by `week_wall` summed up. The worker looks again at `due`.
CREATE TABLE bulletins (
    server INTEGER PRIMARY KEY,
    results_wall INTEGER NOT NULL,
    week_wall INTEGER NOT NULL,
    due INTEGER NOT NULL
) STRICT;
CREATE INDEX bulletins_by_due ON bulletins (due);
CREATE INDEX games_by_end ON games (server, ended_wall) WHERE ended_wall IS NOT NULL;
