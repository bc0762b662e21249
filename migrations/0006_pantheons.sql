-- Pantheons that wait for consent.
BEGIN IMMEDIATE;

CREATE TABLE petitions (
    id       INTEGER PRIMARY KEY,
    god      INTEGER NOT NULL REFERENCES gods DEFERRABLE INITIALLY DEFERRED,
    name     TEXT NOT NULL,
    pantheon INTEGER REFERENCES pantheons DEFERRABLE INITIALLY DEFERRED,
    invited  TEXT NOT NULL,
    agreed   TEXT NOT NULL
) STRICT;

PRAGMA user_version = 6;
COMMIT;
