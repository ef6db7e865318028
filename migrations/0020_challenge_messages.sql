-- A challenge's public message, in `origin`, and when that is next to be brought up to date.
ALTER TABLE challenges ADD COLUMN message INTEGER;
ALTER TABLE challenges ADD COLUMN due INTEGER;

CREATE INDEX challenges_by_due ON challenges (due) WHERE due IS NOT NULL AND message IS NOT NULL;
