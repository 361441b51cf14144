
-- These hold JSON: the types `Details`, `Place` and `Position` of `tournament/extras.rs`.
ALTER TABLE tournaments ADD details TEXT;
ALTER TABLE entrants ADD place TEXT;
ALTER TABLE pairings ADD adjourned TEXT;

-- The export of games finds an organizer's corrections by this.
CREATE INDEX corrections ON results (number) WHERE reason = 'corrected';
