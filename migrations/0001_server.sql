-- What the bot keeps about a server besides the game: where and when it posts, who its members
-- are, and the record of every change. Undo never touches these tables.
BEGIN IMMEDIATE;

CREATE TABLE venue (
    id        INTEGER PRIMARY KEY CHECK (id = 0),
    channel   INTEGER NOT NULL,
    gm_role   INTEGER,
    last_post INTEGER NOT NULL,
    last_prose INTEGER NOT NULL,
    status    INTEGER
) STRICT;

CREATE TABLE timetable (
    id                INTEGER PRIMARY KEY CHECK (id = 0),
    schedule          TEXT,
    deadline          TEXT,
    paused            INTEGER NOT NULL,
    early             INTEGER NOT NULL,
    reminder_hours    INTEGER NOT NULL CHECK (reminder_hours >= 0),
    reminded_week     INTEGER NOT NULL,
    closed_by_clock   TEXT,
    hold_hours        INTEGER NOT NULL CHECK (hold_hours >= 0),
    held_since        TEXT,
    reopened_week     INTEGER NOT NULL
) STRICT;

-- One row each time a week opens. The newest is in force.
CREATE TABLE seeds (
    id     INTEGER PRIMARY KEY,
    week   INTEGER NOT NULL,
    public TEXT NOT NULL,
    secret TEXT NOT NULL
) STRICT;

-- The only place for a member's Discord id and name, so that blanking a row forgets them.
CREATE TABLE members (
    id         INTEGER PRIMARY KEY,
    discord_id INTEGER UNIQUE,
    name       TEXT NOT NULL
) STRICT;

-- The outbox. A row stays until Discord has the whole post.
CREATE TABLE posts (
    id         INTEGER PRIMARY KEY,
    kind       TEXT NOT NULL,
    subject    INTEGER NOT NULL,
    parts_sent INTEGER NOT NULL,
    head       INTEGER,
    thread     INTEGER,
    tried_at   TEXT,
    problem    TEXT,
    channel    INTEGER
) STRICT;

CREATE TABLE changes (
    id      INTEGER PRIMARY KEY,
    week    INTEGER NOT NULL,
    at      TEXT NOT NULL,
    purpose TEXT NOT NULL,
    member  INTEGER REFERENCES members DEFERRABLE INITIALLY DEFERRED,
    as_god  INTEGER,
    is_undo INTEGER NOT NULL,
    undone_by INTEGER
) STRICT;
CREATE INDEX changes_by_week ON changes (week);

-- The undo journal: the columns that a change altered in a row. NULL stands for no row.
CREATE TABLE journal (
    change     INTEGER NOT NULL REFERENCES changes DEFERRABLE INITIALLY DEFERRED,
    table_name TEXT NOT NULL,
    row_id     INTEGER NOT NULL,
    before     TEXT,
    after      TEXT,
    PRIMARY KEY (change, table_name, row_id)
) STRICT, WITHOUT ROWID;

-- audience: 0 is everyone, -1 the GMs, and any other number a god.
CREATE TABLE events (
    id       INTEGER PRIMARY KEY,
    change   INTEGER NOT NULL REFERENCES changes DEFERRABLE INITIALLY DEFERRED,
    week     INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    data     TEXT NOT NULL,
    cause    INTEGER
) STRICT;
CREATE INDEX events_by_week ON events (week);
CREATE INDEX events_by_change ON events (change);
CREATE INDEX events_by_kind ON events (kind, week);

-- Which things each event names, so that one thing's story is quick to find.
CREATE TABLE subjects (
    thing INTEGER NOT NULL,
    event INTEGER NOT NULL,
    PRIMARY KEY (thing, event)
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 1;
COMMIT;
