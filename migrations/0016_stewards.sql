-- A standing aim for a whole nation.
BEGIN IMMEDIATE;

ALTER TABLE nations ADD COLUMN steward TEXT;

PRAGMA user_version = 16;
COMMIT;
