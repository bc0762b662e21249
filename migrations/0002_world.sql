-- The game itself: one table for each field of rules.world.World, with the same columns as its
-- rows. Keys are checked at commit, since a nation and its capital are made in one change.
BEGIN IMMEDIATE;

CREATE TABLE campaigns (
    id          INTEGER PRIMARY KEY CHECK (id = 0),
    week        INTEGER NOT NULL CHECK (week >= 1),
    preset      TEXT NOT NULL,
    house_rules TEXT NOT NULL,
    last_id     INTEGER NOT NULL,
    final_week INTEGER,
    winning_glory INTEGER,
    ended INTEGER NOT NULL
) STRICT;

CREATE TABLE pantheons (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE gods (
    id              INTEGER PRIMARY KEY,
    name            TEXT NOT NULL,
    belief          INTEGER NOT NULL CHECK (belief >= 0),
    ap              INTEGER NOT NULL CHECK (ap >= 0),
    born            INTEGER NOT NULL,
    domain          TEXT NOT NULL,
    peoples_created INTEGER NOT NULL CHECK (peoples_created >= 0),
    ready           INTEGER NOT NULL,
    pantheon        INTEGER REFERENCES pantheons DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE seats (
    id  INTEGER PRIMARY KEY REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    god INTEGER NOT NULL REFERENCES gods DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE regions (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    terrain      TEXT NOT NULL,
    features     TEXT NOT NULL,
    monolith     INTEGER NOT NULL,
    monolith_god INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE borders (
    id   INTEGER PRIMARY KEY,
    low  INTEGER NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    high INTEGER NOT NULL REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    sea  INTEGER NOT NULL,
    CHECK (low < high),
    UNIQUE (low, high)
) STRICT;
CREATE INDEX borders_by_high ON borders (high);

CREATE TABLE nations (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    capital  INTEGER REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    language TEXT NOT NULL,
    ruler    INTEGER REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    gold     INTEGER NOT NULL CHECK (gold >= 0),
    tech     INTEGER NOT NULL CHECK (tech >= 0),
    advancements TEXT NOT NULL,
    charted TEXT NOT NULL
) STRICT;

CREATE TABLE groups (
    id           INTEGER PRIMARY KEY REFERENCES regions DEFERRABLE INITIALLY DEFERRED,
    people       TEXT NOT NULL,
    species      TEXT NOT NULL,
    nation       INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    patron       INTEGER, -- a god or a pantheon
    lifestyle    TEXT,
    regional     TEXT,
    social       TEXT,
    improvements TEXT NOT NULL,
    adjustments  TEXT NOT NULL,
    military     INTEGER NOT NULL CHECK (military >= 0),
    swell        INTEGER NOT NULL CHECK (swell >= 0),
    spirit       TEXT,
    gathered     INTEGER NOT NULL CHECK (gathered >= 0),
    upkeep       INTEGER NOT NULL CHECK (upkeep >= 0),
    production   INTEGER NOT NULL CHECK (production >= 0),
    received TEXT NOT NULL,
    progress TEXT NOT NULL,
    plan TEXT NOT NULL,
    training INTEGER NOT NULL CHECK (training >= 0),
    alienation INTEGER NOT NULL CHECK (alienation >= 0),
    swell_kept INTEGER NOT NULL CHECK (swell_kept >= 0),
    blessing TEXT,
    next_blessing TEXT
) STRICT;

PRAGMA user_version = 2;
COMMIT;
