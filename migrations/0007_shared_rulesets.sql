-- A purge asks whether any game still uses a rule set.
CREATE INDEX games_by_ruleset ON games (ruleset);

-- Discarded drafts. No variant with a built-in game's id could be saved, so their text is not their server's to purge.
DELETE FROM server_variants WHERE state = 'past' AND key IN (
    'dragon-wars', 'dragon-wars-ryu', 'passed-pawns-6', 'passed-pawns-7', 'passed-pawns-8', 'passed-pawns-9',
    'passed-pawns-10', 'passed-pawns-11', 'falcon', 'courier-falcon', 'courier-scorpion', 'courier-dragon', 'chess',
    'capablanca', 'gothic', 'amazon'
);
