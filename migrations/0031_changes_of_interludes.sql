-- An interlude shares its number with the week after it, so each change says which it was made in.
BEGIN IMMEDIATE;

ALTER TABLE changes ADD COLUMN interlude TEXT;

PRAGMA user_version = 31;
COMMIT;
