-- Under fog, an event with the audience -2 is for the gods in `witnesses` until the fog lifts.
-- One with the audience 0 and any list of witnesses stands in for it meanwhile, for everybody else.
BEGIN IMMEDIATE;

ALTER TABLE events ADD COLUMN witnesses TEXT;

PRAGMA user_version = 41;
COMMIT;
