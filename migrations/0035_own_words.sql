-- Gods' own names for their miracles, regions' former names, and the messages that quote writing.
BEGIN IMMEDIATE;

CREATE TABLE rites (
    id      INTEGER PRIMARY KEY,
    name    TEXT NOT NULL,
    god     INTEGER NOT NULL REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    miracle TEXT NOT NULL
) STRICT;

ALTER TABLE regions ADD COLUMN former_names TEXT NOT NULL DEFAULT '[]';
ALTER TABLE regions ADD COLUMN renamed INTEGER;

-- A found event is now worded when it is shown, with the writing that it quotes.
ALTER TABLE search_lines DROP COLUMN line;

CREATE TABLE quotations (
    id      INTEGER PRIMARY KEY,
    channel INTEGER NOT NULL,
    quotes  TEXT NOT NULL,
    stale   INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 35;
COMMIT;
