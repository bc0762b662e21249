-- A power has several stock descriptions. What was made before keeps the first.
BEGIN IMMEDIATE;

ALTER TABLE creations ADD COLUMN likeness INTEGER NOT NULL DEFAULT 0;

PRAGMA user_version = 34;
COMMIT;
