-- Letters, each god's mailbox, refusals and reports. The words themselves are in prose.
BEGIN IMMEDIATE;

CREATE TABLE letters (
    id        INTEGER PRIMARY KEY,
    writer    TEXT NOT NULL,
    author    INTEGER REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    "to"      TEXT NOT NULL,
    unsigned  INTEGER NOT NULL,
    sent_at   TEXT NOT NULL,
    week      INTEGER NOT NULL,
    interlude TEXT,
    offer     INTEGER,
    words     TEXT,
    by_gm     INTEGER NOT NULL,
    edited    INTEGER NOT NULL,
    given     INTEGER NOT NULL
) STRICT;

CREATE TABLE deliveries (
    id     INTEGER PRIMARY KEY,
    letter INTEGER NOT NULL REFERENCES letters DEFERRABLE INITIALLY DEFERRED,
    god    INTEGER NOT NULL,
    thread TEXT NOT NULL,
    others TEXT NOT NULL,
    mask   TEXT NOT NULL,
    state  TEXT NOT NULL
) STRICT;
CREATE INDEX deliveries_by_thread ON deliveries (god, thread);
CREATE INDEX deliveries_by_state ON deliveries (god, state);
CREATE INDEX deliveries_by_letter ON deliveries (letter);

CREATE TABLE bans (
    id          INTEGER PRIMARY KEY,
    member      INTEGER NOT NULL REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    god         TEXT NOT NULL,
    players     TEXT NOT NULL,
    unsigned_in INTEGER,
    lifted      INTEGER NOT NULL
) STRICT;

CREATE TABLE complaints (
    id     INTEGER PRIMARY KEY,
    letter INTEGER NOT NULL REFERENCES letters DEFERRABLE INITIALLY DEFERRED,
    god    TEXT NOT NULL,
    closed INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 42;
COMMIT;
