-- The language of a server's public messages: the one that a moderator chose, or else the one that Discord gives it.
ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN discord_language TEXT;
