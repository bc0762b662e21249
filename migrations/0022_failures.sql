-- What the bot could not do this week, so that a restart neither forgets it nor tells it twice.
BEGIN IMMEDIATE;

ALTER TABLE timetable ADD COLUMN failures TEXT NOT NULL DEFAULT '[]';

PRAGMA user_version = 22;
COMMIT;
