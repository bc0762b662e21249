-- What each god remembers under fog, and the counts that are published in spite of it.
BEGIN IMMEDIATE;

CREATE TABLE sightings (
    id           INTEGER PRIMARY KEY,
    god          INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    region       INTEGER NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    week         INTEGER NOT NULL,
    leaders      TEXT NOT NULL,
    relics       TEXT NOT NULL,
    undertakings TEXT NOT NULL,
    military     INTEGER NOT NULL,
    training     INTEGER NOT NULL,
    gathered     INTEGER NOT NULL,
    upkeep       INTEGER NOT NULL,
    improvements TEXT NOT NULL,
    "plan"       TEXT NOT NULL
) STRICT;

ALTER TABLE campaigns ADD COLUMN published TEXT;
ALTER TABLE campaigns ADD COLUMN veiled_for INTEGER;

PRAGMA user_version = 40;
COMMIT;
