-- A game found damaged was never woken again. In a tournament it must be, so that it can be set aside.
UPDATE games SET wake_at = 0 WHERE tournament IS NOT NULL AND ending IS NULL AND wake_at IS NULL;
