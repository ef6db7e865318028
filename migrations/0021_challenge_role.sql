-- The role that open challenges ping, and when it last was.
ALTER TABLE servers ADD COLUMN role INTEGER;
ALTER TABLE servers ADD COLUMN role_pinged_at INTEGER;
