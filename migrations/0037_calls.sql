-- The outbox of direct messages, with one row for each player who has been called.
BEGIN IMMEDIATE;

CREATE TABLE calls (
    id          INTEGER PRIMARY KEY,
    god         INTEGER NOT NULL,
    reasons     TEXT NOT NULL,
    ruled_week  INTEGER NOT NULL,
    sending     TEXT NOT NULL,
    mark        INTEGER NOT NULL,
    sent_at     TEXT,
    reported_at TEXT,
    since_close INTEGER NOT NULL,
    refusals    INTEGER NOT NULL
) STRICT;

PRAGMA user_version = 37;
COMMIT;
