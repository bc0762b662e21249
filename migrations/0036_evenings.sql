-- An evening's clock rests while nobody is playing.
BEGIN IMMEDIATE;

ALTER TABLE timetable ADD COLUMN resting INTEGER NOT NULL DEFAULT 0;

PRAGMA user_version = 36;
COMMIT;
