-- The language of what is public. A game that is running has none, and so stays in English.
BEGIN IMMEDIATE;

ALTER TABLE venue ADD COLUMN language TEXT;

PRAGMA user_version = 46;
COMMIT;
