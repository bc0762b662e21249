-- A nation's colour on the map.
BEGIN IMMEDIATE;

ALTER TABLE nations ADD COLUMN colour TEXT;

PRAGMA user_version = 20;
COMMIT;
