-- Whose side public boards are seen from. With 'mine' each is turned as the player on move likes it.
ALTER TABLE servers ADD COLUMN orientation TEXT NOT NULL DEFAULT 'mine';
