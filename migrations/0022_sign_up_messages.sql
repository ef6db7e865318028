-- The public list of a tournament's players, and when it is next to be edited.
ALTER TABLE tournaments ADD COLUMN sign_up INTEGER;
ALTER TABLE tournaments ADD COLUMN sign_up_due INTEGER;
CREATE INDEX tournaments_by_sign_up_due ON tournaments (sign_up_due) WHERE sign_up_due IS NOT NULL;
