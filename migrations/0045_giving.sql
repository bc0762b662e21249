-- How much more each god has given another in this age than it has had back.
BEGIN IMMEDIATE;

ALTER TABLE renowns ADD COLUMN given TEXT NOT NULL DEFAULT '{}';

PRAGMA user_version = 45;
COMMIT;
