-- What members write, and their scenes. Undo never touches these, and forgetting a member does.
BEGIN IMMEDIATE;

CREATE TABLE prose (
    id      INTEGER PRIMARY KEY,
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,
    author  INTEGER REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    title   TEXT NOT NULL,
    text    TEXT NOT NULL,
    picture BLOB,
    channel INTEGER,
    UNIQUE (kind, subject)
) STRICT;
CREATE INDEX prose_by_author ON prose (author);

CREATE TABLE scenes (
    id        INTEGER PRIMARY KEY,
    title     TEXT NOT NULL,
    private   INTEGER NOT NULL,
    players   TEXT NOT NULL,
    awaited   INTEGER NOT NULL REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    hours     INTEGER NOT NULL,
    last_post TEXT NOT NULL,
    nudged    INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 11;
COMMIT;
