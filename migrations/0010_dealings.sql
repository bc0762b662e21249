-- Offers, treaties, conditions and free acts.
BEGIN IMMEDIATE;

CREATE TABLE offers (
    id     INTEGER PRIMARY KEY,
    giver  INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    taker  INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    until  INTEGER NOT NULL,
    give   TEXT NOT NULL,
    want   TEXT NOT NULL,
    treaty TEXT,
    weeks  INTEGER
) STRICT;

CREATE TABLE treaties (
    id    INTEGER PRIMARY KEY,
    low   INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    high  INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    kind  TEXT NOT NULL,
    until INTEGER,
    UNIQUE (low, high)
) STRICT;

CREATE TABLE conditions (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,
    target INTEGER NOT NULL, -- a region, a nation or a leader
    stat   TEXT NOT NULL,
    amount INTEGER NOT NULL,
    until  INTEGER NOT NULL
) STRICT;

CREATE TABLE free_acts (
    id     INTEGER PRIMARY KEY,
    god    INTEGER NOT NULL REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    cost   TEXT NOT NULL,
    secret INTEGER NOT NULL,
    asked  TEXT
) STRICT;

ALTER TABLE groups ADD COLUMN ceded INTEGER;

PRAGMA user_version = 10;
COMMIT;
