-- A turn with no number, and what players answer in a Turning.
BEGIN IMMEDIATE;

ALTER TABLE campaigns ADD COLUMN interlude TEXT;
ALTER TABLE seats ADD COLUMN stays INTEGER;
ALTER TABLE nations ADD COLUMN next_seat INTEGER;

PRAGMA user_version = 27;
COMMIT;
