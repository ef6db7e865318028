-- Since when an entrant's next game has been waiting because they have as many games as a member may.
ALTER TABLE entrants ADD COLUMN full_since INTEGER;
