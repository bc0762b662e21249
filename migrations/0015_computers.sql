-- Gods that the computer plays, and stand-ins for players who are away.
BEGIN IMMEDIATE;

CREATE TABLE computers (
    id       INTEGER PRIMARY KEY REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    style    TEXT NOT NULL,
    level    TEXT NOT NULL,
    stand_in INTEGER NOT NULL,
    until    INTEGER,
    played   INTEGER NOT NULL,
    grudges  TEXT NOT NULL,
    dealt    TEXT NOT NULL,
    asked    TEXT NOT NULL
) STRICT;

ALTER TABLE campaigns ADD COLUMN stand_in_after INTEGER;
ALTER TABLE gods ADD COLUMN absent INTEGER NOT NULL DEFAULT 0;

PRAGMA user_version = 15;
COMMIT;
