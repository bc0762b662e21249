-- Leaders, relics and ruins.
BEGIN IMMEDIATE;

CREATE TABLE leaders (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    nation        INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    place         INTEGER NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    combat        INTEGER NOT NULL,
    charisma      INTEGER NOT NULL,
    diplomacy     INTEGER NOT NULL,
    loyalty       INTEGER NOT NULL,
    language      TEXT NOT NULL,
    ethos         INTEGER REFERENCES ethoi DEFERRABLE INITIALLY DEFERRED,
    wounded_until INTEGER NOT NULL,
    captor        INTEGER REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    ransom        INTEGER NOT NULL CHECK (ransom >= 0),
    dead          INTEGER NOT NULL,
    beatified     INTEGER NOT NULL
) STRICT;

CREATE TABLE relics (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    power    TEXT NOT NULL,
    bonus    INTEGER NOT NULL,
    ethos    INTEGER REFERENCES ethoi DEFERRABLE INITIALLY DEFERRED,
    language TEXT NOT NULL,
    damaged  INTEGER NOT NULL,
    state    TEXT NOT NULL,
    holder   INTEGER REFERENCES leaders DEFERRABLE INITIALLY DEFERRED,
    vault    INTEGER REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    site     INTEGER REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    known_to TEXT NOT NULL,
    CHECK ((holder IS NOT NULL) = (state = 'held')),
    CHECK ((vault IS NOT NULL) = (state = 'vault')),
    CHECK ((site IS NOT NULL) = (state = 'lost'))
) STRICT;

CREATE TABLE ruins (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    region      INTEGER NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    discoveries INTEGER NOT NULL CHECK (discoveries > 0)
) STRICT;

ALTER TABLE campaigns ADD COLUMN next_auction INTEGER;
ALTER TABLE campaigns ADD COLUMN holy_see INTEGER REFERENCES ethoi DEFERRABLE INITIALLY DEFERRED;

PRAGMA user_version = 8;
COMMIT;
