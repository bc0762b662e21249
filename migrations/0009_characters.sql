-- Degenesis characters, the table's price list, and attacks that wait for a defense.
BEGIN IMMEDIATE;

CREATE TABLE characters (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    player       INTEGER REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    cult         TEXT NOT NULL,
    culture      TEXT NOT NULL,
    concept      TEXT NOT NULL,
    rank         INTEGER NOT NULL,
    scores       TEXT NOT NULL,
    leanings     TEXT NOT NULL,
    potentials   TEXT NOT NULL,
    gear         TEXT NOT NULL,
    purse        TEXT NOT NULL,
    cover        INTEGER NOT NULL,
    ego_spent    INTEGER NOT NULL CHECK (ego_spent >= 0),
    spores       INTEGER NOT NULL CHECK (spores >= 0),
    flesh_wounds INTEGER NOT NULL CHECK (flesh_wounds >= 0),
    trauma       INTEGER NOT NULL CHECK (trauma >= 0),
    used_by      TEXT NOT NULL,
    untouched    INTEGER NOT NULL
) STRICT;

CREATE TABLE wares (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    price    INTEGER NOT NULL CHECK (price >= 0),
    currency TEXT,
    stats    TEXT NOT NULL
) STRICT;

CREATE TABLE blows (
    id       INTEGER PRIMARY KEY,
    attacker INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    defender INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    skill    TEXT NOT NULL,
    modifier INTEGER NOT NULL,
    damage   INTEGER NOT NULL,
    exposed  TEXT,
    ego      INTEGER NOT NULL
) STRICT;

ALTER TABLE leaders ADD COLUMN character INTEGER REFERENCES characters DEFERRABLE INITIALLY DEFERRED;

PRAGMA user_version = 9;
COMMIT;
