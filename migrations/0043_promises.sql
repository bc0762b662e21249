-- Promises that are in force. One that is only offered is among its offer's goods.
BEGIN IMMEDIATE;

CREATE TABLE promises (
    id      INTEGER PRIMARY KEY,
    giver   INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    taker   INTEGER NOT NULL REFERENCES nations DEFERRABLE INITIALLY DEFERRED,
    terms   TEXT NOT NULL,
    until   INTEGER NOT NULL,
    private INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 43;
COMMIT;
