-- What its author wrote, where that is not `source` itself: a diagram, or a file that is based on another.
-- A draft that could not be read has only this and its name, with an empty `key` and `source`.
ALTER TABLE server_variants ADD COLUMN text TEXT;

-- The versions of one `key` count from 1, in the order in which they were saved. A draft has none.
ALTER TABLE server_variants ADD COLUMN version INTEGER;
UPDATE server_variants SET version = (
    SELECT count(*) FROM server_variants AS earlier
    WHERE earlier.server = server_variants.server AND earlier.key = server_variants.key
    AND earlier.state != 'draft' AND earlier.id <= server_variants.id
) WHERE state != 'draft';

-- Set in a game of one of the server's own variants.
ALTER TABLE games ADD COLUMN version INTEGER;
UPDATE games SET version = saved.version FROM (
    SELECT server, rulesets.id AS ruleset, max(version) AS version
    FROM server_variants JOIN rulesets USING (source) WHERE state != 'draft' GROUP BY server, rulesets.id
) AS saved WHERE games.server = saved.server AND games.ruleset = saved.ruleset;

-- Whether the computer answers each move that is made on the board.
ALTER TABLE analyses ADD COLUMN has_computer INTEGER NOT NULL DEFAULT 0;

-- A draft that has been tried is a rule set, until no board uses it.
CREATE INDEX analyses_by_ruleset ON analyses (ruleset);
